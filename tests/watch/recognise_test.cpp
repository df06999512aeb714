#include "features/your_code/checking/recognise.h"

#include <gtest/gtest.h>

#include "features/your_code/processes/process_runner.h"
#include "support/fixtures.h"

namespace curling::test {
namespace {

// Only the languages that build quickly are tried.
void forEachProgram(const std::string& folder, const std::function<void(SolvesCurling)>& expect) {
  int tried = 0;
  for (const auto& entry : std::filesystem::directory_iterator(dataPath("programs/" + folder))) {
    if (entry.path().extension() != ".c" && entry.path().extension() != ".py") continue;
    if (entry.path().filename() == "reads-a-file.c") continue;  // It never reads its input.
    SCOPED_TRACE(entry.path());
    expect(solvesCurling(*ProcessRunner().build(Source::read(entry.path()), Build::ForStepRecorder, {}), {}));
    ++tried;
  }
  EXPECT_GT(tried, 5);
}

TEST(Recognising, TakesSolutionsForCurlingWithOrWithoutABug) {
  for (const char* const folder : {"right", "small"})
    forEachProgram(folder, [](SolvesCurling solves) { EXPECT_EQ(solves, SolvesCurling::Yes); });
}

TEST(Recognising, TakesAProgramThatCrashesOnEveryBoardForCurlingIfItKnowsWhereTheInputEnds) {
  const auto solves = [](const std::string& text) {
    const Source source{"mine.py", SourceLanguage::Python, text, false};
    return solvesCurling(*ProcessRunner().build(source, Build::ForStepRecorder, {}), {});
  };
  EXPECT_EQ(solves("while input() != '0 0':\n    1 / 0\n"), SolvesCurling::Yes);
  EXPECT_EQ(solves("print(int(input()))\n"), SolvesCurling::Unknown);
}

TEST(Recognising, TakesNoOtherProgramForCurling) {
  forEachProgram("any", [](SolvesCurling solves) { EXPECT_NE(solves, SolvesCurling::Yes); });
}

}  // namespace
}  // namespace curling::test
