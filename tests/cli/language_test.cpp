#include <gtest/gtest.h>

#include <regex>

#include "cli/programs.h"

namespace curling::test {
namespace {

ProcessResult curlingWith(const std::string& setting, std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), {"env", setting, built("curling")});
  return runProcess(arguments, "", {Seconds(60), 1U << 20U});
}

TEST(Lang, IsEnglishUnlessTheFlagOrTheVariableSaysOtherwise) {
  const std::string sample = boardsFile("sample");
  EXPECT_TRUE(curlingWith("LANG=ja_JP.UTF-8", {"stats", sample}).output.starts_with("board 1: answer 1"));
  EXPECT_TRUE(curlingWith("CURLING_LANG=ja", {"stats", sample}).output.starts_with("盤面 1：答え 1"));
  EXPECT_TRUE(curlingWith("CURLING_LANG=ja", {"stats", sample, "--lang", "zh"}).output.starts_with("棋盘 1：答案 1"));
  EXPECT_TRUE(curlingWith("CURLING_LANG=ja", {"--lang=en", "stats", sample}).output.starts_with("board 1"));
  EXPECT_EQ(runBuilt("curling", {"solve", sample, "--lang", "de"}).status, 2);
  EXPECT_TRUE(contains(runBuilt("curling", {"solve", "/no/such", "--lang", "zh"}).errors, "没有这个文件"));
}

TEST(Lang, ChangesNothingThatProgramsRead) {
  const auto withoutLabels = [](const std::string& dot) {
    return std::regex_replace(dot, std::regex(R"(label="[^"]*")"), "");
  };
  for (std::vector<std::string> call : {std::vector<std::string>{"solve", "--route"},
                                        {"solve", "--json"},
                                        {"stats", "--json"},
                                        {"trace", "--board", "2"},
                                        {"trace", "--board", "2", "--format", "dot"},
                                        {"convert", "--to", "lesson"}}) {
    call.push_back(boardsFile("sample"));
    const std::string english = withoutLabels(runBuilt("curling", call).output);
    ASSERT_FALSE(english.empty());
    for (const char* const setting : {"CURLING_LANG=zh", "CURLING_LANG=ja"})
      EXPECT_EQ(withoutLabels(curlingWith(setting, call).output), english) << call[0];
  }
}

TEST(Lang, LeavesNoEnglishSentenceInHelpOrInAWrongCall) {
  const std::regex prose(R"((^|\s)(the|is|of|to|a|not|Print|OPTIONS:|POSITIONALS|SUBCOMMANDS:)\s)");
  for (const char* const command :
       {"solve", "trace", "stats", "convert", "generate", "check", "watch", "grade", "--help"}) {
    const std::string help = curlingWith("CURLING_LANG=ja", {command, "--help"}).output;
    EXPECT_TRUE(contains(help, "オプション:") && !std::regex_search(help, prose)) << help;
  }
  for (const auto& [call, said] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"solve", "--what"}, "多余的参数：--what"},
           {{"convert"}, "必须给出 --to"},
           {{"export-nothing"}, "多余的参数：export-nothing"},
           {{"trace", "--limit", "3", "--limit", "4"}, "--limit 需要且只能有一个值"},
           {{"solve", "--route", "--json=perhaps"}, "--json 的值无效"},
           {{"solve", "--limit"}, "--limit 需要且只能有一个值"},
           {{"watch", "--board", "1", "a.c"}, "--board 需要与 --input 一起使用"},
           {{"grade", "--csv", "--json", "a.c"}, "不能与"},
           {{"check", "--timeout", "x", "a.c"}, "--timeout x 的值无效"}}) {
    const ProcessResult result = curlingWith("CURLING_LANG=zh", call);
    EXPECT_TRUE(result.status == 2 && contains(result.errors, said) && !std::regex_search(result.errors, prose))
        << result.errors;
  }
}

}  // namespace
}  // namespace curling::test
