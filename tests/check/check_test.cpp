#include <gtest/gtest.h>

#include <set>

#include "features/your_code/checking/report.h"
#include "features/your_code/processes/process_runner.h"
#include "support/fixtures.h"
#include "support/reference.h"

namespace curling::test {
namespace {

constexpr const char* kLearner = CURLING_BIN_DIR "/learner";

struct Checked {
  Examination found;
  std::string report;

  const Trial& trial() const { return found.result.smallest.value().trial; }
  int area() const { return trial().boards.at(0).size().area(); }
  bool says(const std::string& text) const { return report.find(text) != std::string::npos; }
};

Checked check(const std::vector<std::string>& command, Seconds timeout = Seconds(60)) {
  const CheckRequest request{1, timeout};
  const Submission submission = Submission::named(command);
  const ProcessRunner runner(Access::Everything);
  Candidate candidate(runner, submission);
  const Examination found = examine(candidate, request, Detail::Full, {});
  return {found, checkReport(submission, request, found, {"curling"})};
}

Checked checkLearner(const std::string& fault, const std::string& order = "UDLR", Seconds timeout = Seconds(60)) {
  return check({kLearner, fault, order}, timeout);
}

TEST(Check, SendsOnlyLegalContestFilesOfEveryKind) {
  std::set<int> answers;
  std::size_t largest = 0;
  for (const InputFile& file : checkInputs(7)) {
    largest = std::max(largest, file.boards.size());
    for (const Board& board : file.boards) {
      ASSERT_TRUE(isContestSize(board.size())) << file.name;
      if (file.name == "boards that need 10 or 11 throws") answers.insert(referenceAnswer(board, 11));
    }
  }
  EXPECT_EQ(largest, 100U);
  EXPECT_EQ(answers, (std::set{10, 11}));
  EXPECT_EQ(contestSample(), dataBoards("sample"));
  EXPECT_EQ(checkInputs(7).back().boards, (Boards{dataBoards("widest")[0], dataBoards("goals")[0]}));
}

TEST(Check, PassesRightPrograms) {
  for (const char* const habit : {"", "crlf", "slow"}) EXPECT_TRUE(checkLearner(habit).says("Passed")) << habit;
  EXPECT_FALSE(checkLearner("").says("Warning"));
}

TEST(Check, CatchesShrinksAndNamesEachKnownMistake) {
  for (const auto& [fault, area] : std::vector<std::pair<std::string, int>>{{"no-restore", 6},
                                                                            {"visited-cell", 6},
                                                                            {"first-goal", 4},
                                                                            {"adjacent-throw", 3},
                                                                            {"edge-wall", 4},
                                                                            {"one-too-many", 30},
                                                                            {"one-too-few", 12},
                                                                            {"swapped-size", 6},
                                                                            {"stale-best", 4},
                                                                            {"must-turn", 4},
                                                                            {"start-blocks", 5}}) {
    for (const char* const order : {"UDLR", "RDLU"}) {
      const Checked checked = checkLearner(fault, order);
      // By its answers alone, the first goal in one order is the last in the reverse.
      ASSERT_EQ(checked.found.suspects.size(), fault == "first-goal" ? 2U : 1U) << fault << "\n" << checked.report;
      EXPECT_TRUE(checked.says("Likely mistake: " + fault)) << checked.report;
      EXPECT_LE(checked.area(), area) << checked.report;
      EXPECT_EQ(checked.trial().boards.size(), fault == "stale-best" ? 2U : 1U) << checked.report;
      EXPECT_EQ(checked.trial().right.back(), referenceAnswer(checked.trial().boards.back()));
      EXPECT_NE(checked.trial().given, checked.trial().right);
    }
  }
}

TEST(Check, LeavesOtherFaultsUnnamedButGivesTheirPattern) {
  const Checked bounds = checkLearner("swapped-bounds");
  EXPECT_TRUE(bounds.says("match none of the known mistakes") &&
              bounds.says("were on boards that are not square. The program was correct on the"))
      << bounds.report;
  EXPECT_EQ(bounds.area(), 2);
  const Checked array = checkLearner("small-array");
  EXPECT_TRUE(array.says("match none of the known mistakes") && array.says("at least 16 columns")) << array.report;
  EXPECT_EQ(array.trial().boards[0].size(), (Size{16, 2}));
}

TEST(Check, ShrinksACrashAndAHang) {
  const Checked crash = checkLearner("crash");
  EXPECT_TRUE(crash.says("Runtime Error") && crash.says("Segmentation fault") && !crash.says("Likely")) << crash.report;
  EXPECT_EQ(crash.area(), 4);
  const Checked hang = checkLearner("hang", "UDLR", Seconds(0.3));
  EXPECT_TRUE(hang.says("Time Limit Exceeded") && hang.says("sleeps or waits") && !hang.says("Likely")) << hang.report;
  EXPECT_EQ(hang.area(), 4);
}

TEST(Check, TellsFaultsOfTheOutputApart) {
  EXPECT_TRUE(checkLearner("one-board").says("has too few lines: 1 line for 2 boards"));
  EXPECT_TRUE(checkLearner("answers-the-end").says("has too many lines: 2 lines for 1 board"));
  EXPECT_TRUE(checkLearner("debug").says("not an answer: \"size 2\""));
  EXPECT_TRUE(check({"yes", "1"}).says("Output Limit Exceeded"));
  EXPECT_TRUE(check({"true"}).says("without reading standard input"));
  EXPECT_TRUE(check({"sh", "-c", "cat >/dev/null"}).says("prints nothing"));
  for (const auto& [edit, words] : {std::pair{"s/^[0-9]/0&/", "An answer has extra characters: \"01\""},
                                    {"s/^/  /", "An answer has extra characters"},
                                    {"s/^/Answer: /", "has a prompt"},
                                    {"G", "has an empty line"},
                                    {"s/$/ /", "Passed"},
                                    {"s/$/ /", "spaces at the end of a line"}}) {
    const Checked checked = check({"sh", "-c", R"("$0" | sed "$1")", kLearner, edit});
    EXPECT_TRUE(checked.says(words)) << checked.report;
  }
  EXPECT_TRUE(check({"sh", "-c", R"("$0" | tr '\n' ' ')", kLearner}).says("no newline between"));
  const Checked unended = check({"sh", "-c", R"x(printf %s "$("$0")")x", kLearner});
  EXPECT_TRUE(unended.says("Passed") && unended.says("last line of the output has no newline")) << unended.report;
  EXPECT_TRUE(check({"./no such program"}).says("Cannot start './no such program'"));
}

TEST(Check, QuotesTheFileInTheCommandThatOpensTheCase) {
  const std::string report = NextSteps{"curling", "it's $(mine).txt"}.openCase(checkLearner("edge-wall").found);
  EXPECT_NE(report.find(R"(curling-lab 'it'\''s $(mine).txt' --mistake edge-wall)"), std::string::npos) << report;
}

}  // namespace
}  // namespace curling::test
