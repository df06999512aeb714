#include <gtest/gtest.h>

#include <thread>

#include "curling/formats/forms.h"
#include "features/marking/marker/marker.h"
#include "features/marking/marks/gradebook.h"
#include "features/marking/marks/marking.h"
#include "support/fixtures.h"
#include "support/reference.h"

namespace curling::test {
namespace {

// This program is no process. Its source is one word, which says what it prints where there is no answer. With
// "crash" it is correct, but crashes on any board that is one cell high.
class AnsweringProgram : public Program {
 public:
  explicit AnsweringProgram(Source given) {
    command = {"answering"};
    source = std::move(given);
  }

  ProcessResult run(std::string_view input, const ProcessLimits& /*limits*/) const override {
    ProcessResult result;
    result.readInput = true;
    const Document document = readDocument(input, "input").document;
    for (const BoardEntry& entry : document.boards) {
      const int answer = referenceAnswer(entry.board);
      const bool crashes = source->bytes == "crash";
      if (crashes && entry.board.size().height == 1) result.exit = Exit::Crashed;
      result.output += (answer > 0 || crashes ? std::to_string(answer) : source->bytes) + "\n";
    }
    return result;
  }

  SharedRecording recordSteps(const RecordOrder& /*order*/, const Waiter& /*waiter*/) const override {
    throw RecorderError();
  }
};

class RunnerWithoutProcesses : public Runner {
 public:
  SharedProgram build(Source source, Build /*build*/, const Waiter& /*waiter*/) const override {
    if (source.bytes.empty()) throw CompileError("The source is empty.");
    return std::make_shared<AnsweringProgram>(std::move(source));
  }
  SharedProgram command(std::vector<std::string> /*words*/) const override { throw std::runtime_error("No commands."); }
  SharedProgram executable(const std::filesystem::path& path) const override { return command({path}); }
};

std::int64_t countFixedFilesWithout(const std::function<bool(const Board&)>& fails) {
  return std::ranges::count_if(checkInputs(1), [&](const InputFile& file) {
    return file.kind == InputKind::Fixed && std::ranges::none_of(file.boards, fails);
  });
}

// The thread sanitizer runs this test too, because each student is marked on a thread of the marking's.
TEST(Grading, MarksAClassInParallelThroughAnyRunner) {
  const TempFolder folder;
  for (const auto& [name, text] :
       {std::pair{"a.py", "-1"}, {"b.py", "11"}, {"c.py", ""}, {"d.py", "crash"}, {"e.exe", "-1"}})
    writeFile(folder / name, text);
  std::atomic<int> wakes = 0;
  const Marking marking(std::make_shared<const HandIns>(std::vector{folder.path()}),
                        markerWith(std::make_shared<RunnerWithoutProcesses>(), {}, Detail::Brief), [&] { ++wakes; });
  while (wakes < 5) std::this_thread::sleep_for(std::chrono::milliseconds(1));
  const std::vector<SharedMark> marks = marking.marks();
  ASSERT_EQ(marks.size(), 5U);
  EXPECT_EQ(marks[0]->check.verdict, Verdict::Passed);
  EXPECT_EQ(marks[0]->score, 100);
  EXPECT_EQ(marks[1]->check.mistakes, std::vector{KnownMistake::PrintsInfinity});
  EXPECT_EQ(marks[1]->score,
            10 * countFixedFilesWithout([](const Board& board) { return referenceAnswer(board) < 0; }));
  EXPECT_EQ(marks[2]->check.verdict, Verdict::CompileError);
  EXPECT_EQ(marks[2]->score, 0);
  // It crashes on the first file, and is still given all the others.
  EXPECT_EQ(marks[3]->check.verdict, Verdict::Crash);
  EXPECT_EQ(marks[3]->score, 10 * countFixedFilesWithout([](const Board& board) { return board.size().height == 1; }));
  EXPECT_GT(marks[3]->score, 0);
  EXPECT_EQ(marks[4]->reason, "No commands.");
}

TEST(Grading, OnlyAStudentWhoWasMarkedHasAScoreInTheSheet) {
  const auto lineFor = [](Verdict verdict) {
    const std::vector marks{std::make_shared<const Mark>(Mark{"Ada", "ada.c", {.verdict = verdict}})};
    const std::string sheet = sheetsOf(marks, {}).at(0);
    return sheet.substr(sheet.find('\n') + 1);
  };
  EXPECT_EQ(lineFor(Verdict::CompileError), R"("ada.c",compile-error,,"",0.00,0,0,,"","","Ada")"
                                            "\r\n");
  EXPECT_EQ(lineFor(Verdict::CannotStart), R"("ada.c",cannot-start,,"",0.00,0,,,"","","Ada")"
                                           "\r\n");
}

}  // namespace
}  // namespace curling::test
