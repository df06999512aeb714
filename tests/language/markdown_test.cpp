#include "general/language/markdown.h"

#include <gtest/gtest.h>

#include "curling/puzzle/random.h"

namespace curling::test {
namespace {

// This writes bold as B<...>, inline code as C<...> and a code block as K<...>.
std::string runsOfMarkdown(std::string_view source) {
  const FormattedText formatted = fromMarkdown(source);
  std::string runs;
  for (FormattedView rest = formatted; !rest.text.empty();) {
    const FormattedView run = rest.takeRun();
    const std::string name = std::array{"", "B<", "C<", "K<"}[static_cast<std::size_t>(run.formatAt(0))];
    runs += name + std::string(run.text) + (name.empty() ? "" : ">");
  }
  return runs;
}

TEST(Markdown, ReadsBoldAndCode) {
  EXPECT_EQ(runsOfMarkdown("Call `f(n - 1)`, **then (a)** undo."), "Call C<f(n - 1)>, B<then (a)> undo.");
  EXPECT_EQ(runsOfMarkdown("`a**b**c % 2` and ``x`y``"), "C<a**b**c % 2> and C<x`y>");
  EXPECT_EQ(runsOfMarkdown("See:\n```python\ndef f():\n\treturn\n\n  # *x*\n```\nDone."),
            "See:\nK<def f():\n    return\n\n  # *x*>\nDone.");
  EXPECT_EQ(runsOfMarkdown("```int x = 1;\r\nx++;"), "K<int x = 1;\nx++;>");
}

TEST(Markdown, BoldWorksBesideChineseAndJapanesePunctuation) {
  EXPECT_EQ(runsOfMarkdown("**注意：**这是**“回溯”**的**`undo`**步骤"), "B<注意：>这是B<“回溯”>的C<undo>步骤");
  EXPECT_EQ(runsOfMarkdown("これは**「再帰」**です。**重要。**DFS"), "これはB<「再帰」>です。B<重要。>DFS");
}

TEST(Markdown, WhatIsNotDrawnStaysAsTyped) {
  for (const std::string typed : {"a * b * c",
                                  "a*b*c",
                                  "vector<int>",
                                  "<div>\n<!-- x -->",
                                  "x[i](j)",
                                  "[a]: b",
                                  "1. first\n2. second",
                                  "- a\n+ b",
                                  "# one",
                                  "a\n===",
                                  "> b",
                                  "__init__",
                                  "a\\*b\\",
                                  "&amp; 5%41%",
                                  "    deep",
                                  "~~~",
                                  "***x***",
                                  "** **",
                                  "a\n\nb",
                                  "char **a, **b",
                                  "f(**a) + g(**b)",
                                  "2 ** n ** 2",
                                  "it`s"})
    EXPECT_EQ(runsOfMarkdown("**x**\n\n" + typed), "B<x>\n\n" + typed);
}

TEST(Markdown, OnlyMarksAndSpacesAreEverLost) {
  const std::array pieces{"*", "**", "`", "\n```\n", " ", "\n", "a", "%", "1", "\\", "<", "[", "。", "\x01", "\t", "_"};
  const auto withoutMarks = [](std::string text) {
    std::erase_if(text, [](char c) { return std::string_view("*` \t\n").find(c) != std::string_view::npos; });
    return text;
  };
  Random random(3);
  for (int round = 0; round < 3000; ++round) {
    std::string source = "x";
    for (int count = 0; count < 12; ++count) source += pieces[random.below(static_cast<int>(pieces.size()))];
    // A word after a fence names a language, and is a mark too.
    for (std::size_t at = 0; (at = source.find("```", at)) != std::string::npos; at += 3) source.insert(at + 3, "\n");
    ASSERT_EQ(withoutMarks(fromMarkdown(source).text), withoutMarks(source)) << source;
  }
}

}  // namespace
}  // namespace curling::test
