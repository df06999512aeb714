#include <gtest/gtest.h>

#include "curling/formats/forms.h"
#include "features/your_code/checking/grade.h"
#include "support/fixtures.h"
#include "support/reference.h"

namespace curling::test {
namespace {

// This program is no process. Its source is one word, which says what it prints where there is no answer.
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
      result.output += (answer > 0 ? std::to_string(answer) : source->bytes) + "\n";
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

// The thread sanitizer runs this test too, because each submission is examined on a thread of the grader's.
TEST(Grading, MarksAClassInParallelThroughAnyRunner) {
  const TempFolder folder;
  for (const auto& [name, text] :
       {std::pair{"a.py", "-1"}, {"b.py", "11"}, {"c.py", ""}, {"d.py", "0"}, {"e.exe", "-1"}})
    writeFile(folder / name, text);
  int reports = 0;
  const Waiter waiter{[&](const std::string& /*stage*/, double /*share*/) { ++reports; }};
  const std::vector<Graded> rows = grade(RunnerWithoutProcesses(), {folder.path()}, {}, waiter);
  ASSERT_EQ(rows.size(), 5U);
  EXPECT_EQ(rows[0].found.verdict, Verdict::Passed);
  EXPECT_EQ(rows[1].found.suspects.at(0).mistake, KnownMistake::PrintsInfinity);
  EXPECT_EQ(rows[2].found.verdict, Verdict::CompileError);
  EXPECT_EQ(rows[3].found.suspects.at(0).mistake, KnownMistake::OtherForNone);
  EXPECT_EQ(rows[4].found.verdict, Verdict::CannotStart);
  EXPECT_GT(reports, 5);
}

}  // namespace
}  // namespace curling::test
