#include <gtest/gtest.h>

#include <map>

#include "general/language/catalog.h"
#include "general/language/characters.h"
#include "general/language/po.h"
#include "support/speaking.h"

namespace curling::test {
namespace {

TEST(Catalogs, HaveEveryMessageAsItNowReadsWithItsArguments) {
  for (const Language each : kTranslated) {
    std::map<std::string, PoEntry> entries;
    for (const PoEntry& entry : readPo(poFile(std::string(codeOf(each)) + ".po"))) entries[entry.key] = entry;
    EXPECT_EQ(entries.size(), kMessages.size()) << "./run translations brings them up to date";
    for (std::size_t index = 0; index < kMessages.size(); ++index) {
      const Message& message = kMessages[index];
      const PoEntry& entry = entries[message.key];
      SCOPED_TRACE(std::string(codeOf(each)) + " " + message.key);
      EXPECT_EQ(entry.english, message.text);
      EXPECT_FALSE(entry.fuzzy || entry.text.empty());
      EXPECT_TRUE(hasArgumentsOf(message, entry.text)) << entry.text;
      EXPECT_EQ(textOf(static_cast<Msg>(index), each), entry.text);
      // The code's lines are numbered and lit by their place.
      EXPECT_EQ(std::ranges::count(entry.text, '\n'), std::ranges::count(message.text, '\n'));
      EXPECT_FALSE(each == Language::Chinese && hasKana(entry.text));
    }
  }
}

TEST(Catalogs, AMismatchedArgumentIsNoticed) {
  const Message& message = messageOf(Msg::CannotRead);
  EXPECT_TRUE(hasArgumentsOf(message, "{cause} {file}"));
  for (const char* const text : {"{file}", "{file} {cause} {more}", "{file} {cause", "{flie} {cause}"})
    EXPECT_FALSE(hasArgumentsOf(message, text)) << text;
}

TEST(Catalogs, AreReadAsTranslatorsToolsWriteThem) {
  const std::vector<PoEntry> entries = readPo(
      "msgid \"\"\r\nmsgstr \"Language: ja\\n\"\r\n\r\n#, fuzzy\r\nmsgctxt \"A\"\r\nmsgid \"a\"\r\nmsgstr "
      "\"あ\"\r\n\r\n"
      "msgctxt \"B\"\nmsgid \"one\"\nmsgid_plural \"\"\n\"sev\"\n\"eral\"\nmsgstr[0] "
      "\"\"\n\"\\\"い\\\"\\n\"\n\"\\t\\\\\"\n");
  ASSERT_EQ(entries.size(), 2U);
  EXPECT_TRUE(entries[0].fuzzy && !entries[1].fuzzy);
  EXPECT_EQ(entries[0].text, "あ");
  EXPECT_EQ(entries[1].english, "several");
  EXPECT_EQ(entries[1].text, "\"い\"\n\t\\");
}

TEST(Languages, CountAndJoinInTheirOwnWay) {
  const Speaking speaking(Language::Japanese);
  EXPECT_EQ(say(Msg::CountNodes, with<"count">(1)), "1 ノード");
  EXPECT_EQ(abbreviated(3'730'224), "373万");
  EXPECT_EQ(abbreviated(2'064'609'762), "21億");
  EXPECT_EQ(inTurn({"はい。", "A.", "いいえ。"}), "はい。A. いいえ。");
}

TEST(Languages, TheFirstOfTheSystemsThatWeHaveIsTaken) {
  EXPECT_EQ(bestLanguageOf("zh_CN.UTF-8"), Language::Chinese);
  EXPECT_EQ(bestLanguageOf(":de-DE:ja-JP:en"), Language::Japanese);
  for (const char* const tags : {"", "C.UTF-8", "en-GB:ja", "jam", ":"})
    EXPECT_EQ(bestLanguageOf(tags), Language::English);
}

TEST(LineBreaks, FallBetweenCharactersAndKeepPunctuationWithItsText) {
  const auto firstLine = [](std::string_view line, std::string_view fitting) {
    return line.substr(0, lineBreakWithin(line, fitting.size()));
  };
  EXPECT_EQ(firstLine("第1课 DFS 深度优先搜索", "第1课 DFS 深度优"), "第1课 DFS 深度优");
  EXPECT_EQ(firstLine("走到底，然后回溯", "走到底"), "走到");
  EXPECT_EQ(firstLine("押すと「再生」します", "押すと「"), "押すと");
  EXPECT_EQ(firstLine("これはストーン", "これはスト"), "これはス");
  EXPECT_EQ(firstLine("石壶在(14, 5)", "石壶在(14, "), "石壶在");
  EXPECT_EQ(firstLine("共3,730,224个", "共3,730"), "共");
  EXPECT_EQ(firstLine("it stops at (4, 5) now", "it stops at (4, "), "it stops at");
  EXPECT_EQ(firstLine("。。。。", "。。"), "。。");
  EXPECT_EQ(firstLine("字", ""), "字");
}

}  // namespace
}  // namespace curling::test
