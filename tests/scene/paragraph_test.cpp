#include <gtest/gtest.h>

#include "general/drawing/scene.h"
#include "general/language/markdown.h"

namespace curling::test {
namespace {

Scene sceneOfEvenBytes() {
  return {themeOf(ThemeName::Light),
          [](std::string_view text, Font, float size) { return toFloat(text.size()) * size; }};
}

std::vector<std::string> linesOfMarkdown(std::string_view source, float bytes) {
  std::vector<std::string> lines;
  for (const auto& line : sceneOfEvenBytes().layOut(fromMarkdown(source), bytes * 10, {10}).lines)
    lines.push_back(line.text.text);
  return lines;
}

TEST(Paragraph, InlineCodeIsBrokenOnlyIfItIsWiderThanALine) {
  using Lines = std::vector<std::string>;
  EXPECT_EQ(linesOfMarkdown("Call `f(a + b)`, ok", 11), (Lines{"Call", "f(a + b),", "ok"}));
  EXPECT_EQ(linesOfMarkdown("`aaa bbb ccc ddd`", 12), (Lines{"aaa bbb ccc", "ddd"}));
  EXPECT_EQ(linesOfMarkdown("调用`a + b`。好", 12), (Lines{"调用", "a + b。好"}));
  EXPECT_EQ(linesOfMarkdown("一二**三四**。", 12), (Lines{"一二三", "四。"}));
}

TEST(Paragraph, ACodeBlockIsLeftAlignedOnItsBoxAndShrinksByItself) {
  Scene scene = sceneOfEvenBytes();
  scene.paragraph({0, 0, 300, 400}, fromMarkdown("Look:\n```\nif a:\n    return f(a - 1, b)\n```"),
                  {.size = 20, .align = Align::Centre});
  ASSERT_EQ(scene.texts().size(), 3);
  ASSERT_EQ(scene.shapes().size(), 1);
  EXPECT_EQ(scene.texts()[0].style.size, 20);
  const Text& last = scene.texts()[2];
  EXPECT_EQ(last.text, "    return f(a - 1, b)");
  EXPECT_EQ(last.style.font, Font::Mono);
  EXPECT_EQ(last.at.x, scene.texts()[1].at.x);
  EXPECT_LT(last.at.x + scene.widthOf(last.text, last.style), scene.shapes()[0].b.x);
  EXPECT_LT(last.at.y, scene.shapes()[0].b.y);
}

}  // namespace
}  // namespace curling::test
