#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "curling/formats/document_writer.h"
#include "curling/formats/students_copy.h"
#include "general/recording/call_tree.h"
#include "recording/logs.h"
#include "support/fixtures.h"

namespace curling::test {
namespace {

std::string valueNamed(const Recording& recording, const std::string& name, Id step) {
  for (const RecordedVariable& variable : recording.visibleAt(step)) {
    if (variable.name == name) return shownValue(recording.valueAt(variable.slot, step), recording.language(), 100'000);
  }
  return "none";
}

// The reference keeps a copy of the grid for each step. Every number is written only once, and is its step's number.
TEST(Recording, HasEveryValueOfAPlainCopyAndKnowsWhichStepSetIt) {
  using Grid = std::vector<std::vector<int>>;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    Random random(seed);
    Grid grid(3);
    std::vector<Grid> states{grid};
    std::string log = "[\"global\",\"g\",7,[[],[],[]]]\n";
    for (int step = 1; step <= 400; ++step) {
      log += "[\"line\",1]\n";
      const int row = random.below(3);
      std::vector<int>& items = grid[row];
      const int at = random.below(static_cast<int>(items.size()) + 1);
      if (at == std::ssize(items) || random.percent(35)) {
        items.insert(items.begin() + at, step);
        log += fmt::format("[\"splice\",7,[{}],[{}],{},0]\n", step, row, at);
      } else if (random.percent(50)) {
        items[at] = step;
        log += random.percent(50) ? fmt::format("[\"set\",7,{},[{},{}]]\n", step, row, at)
                                  : fmt::format("[\"set\",7,{}]\n", grid);
      } else {
        items.erase(items.begin() + at);
        log += fmt::format("[\"set\",7,{},[{}]]\n", items, row);
      }
      states.push_back(grid);
    }
    const SharedRecording recording = recordingOf(log + kFinished);
    ASSERT_EQ(recording->lastStep(), 400U);
    for (Id step = 0; step <= 400; ++step) {
      ASSERT_EQ(valueNamed(*recording, "g", step), fmt::format("{}", states[step])) << seed << " " << step;
      ASSERT_EQ(recording->changesAt(step).size(), 1U);
      const std::vector<int>& row = states[step][step % 3];
      for (Id at = 0; at < row.size(); ++at)
        ASSERT_EQ(recording->lastSetting(recording->globalsAt(step)[0], {step % 3, at}, step),
                  static_cast<Id>(row[at]));
    }
  }
}

TEST(Recording, IsTheSameHoweverTheLogIsCutIntoPieces) {
  const SharedRecording whole = fibonacciRecording();
  LogReader reader(whole->program());
  for (const char byte : whole->log()) reader.read({&byte, 1});
  EXPECT_EQ(reader.recording(), whole);
  EXPECT_EQ(reader.recording()->lastStep(), whole->lastStep());
}

TEST(Recording, ADamagedLogEndsAsTheRecordersFailureAndKeepsWhatCameBefore) {
  for (const char* const record : {"nonsense", "[]", R"(["return",1])", R"(["set",9,1])", R"(["set",1,1,[5]])",
                                   R"(["splice",1,[],[],1,9])", R"(["resume",0])", R"(["var","x",2,{"map":[1]}])",
                                   R"(["var","x",2,{"what":1}])", R"(["end","",0,""])", R"(["yield",1])"}) {
    const SharedRecording recording =
        recordingOf("[\"line\",1]\n[\"var\",\"a\",1,[4]]\n[\"line\",2]\n" + std::string(record) + "\n");
    EXPECT_EQ(recording->end(), RecordingEnd::RecorderFailed) << record;
    EXPECT_EQ(valueNamed(*recording, "a", recording->lastStep()), "[4]") << record;
  }
}

TEST(Recording, StopsAtItsLimitsOnTheLineThatItHadReached) {
  const auto repeated = [](const std::string& records, int times) {
    std::string log;
    for (int time = 0; time < times; ++time) log += records;
    return log;
  };
  const SharedRecording deep = recordingOf(repeated("[\"line\",3]\n[\"call\",\"f\",2,1]\n[\"var\",\"n\",1,0]\n", 2000));
  EXPECT_EQ(deep->end(), RecordingEnd::TooDeep);
  EXPECT_EQ(deep->callAt(deep->lastStep()).depth, kDeepestRecordedCall + 1);
  EXPECT_EQ(valueNamed(*deep, "n", deep->lastStep()), "0");
  const SharedRecording idle = recordingOf(repeated("[\"line\",4]\n", 2 * kMostIdleSteps));
  EXPECT_EQ(idle->end(), RecordingEnd::Idle);
  EXPECT_EQ(idle->step(idle->lastStep()).line, 4U);
  EXPECT_EQ(recordingOf(idle->log())->lastStep(), idle->lastStep());
}

TEST(CallTree, LeavesOutHelpersAndCountsWhatAMemoWouldSave) {
  const SharedRecording recording = fibonacciRecording(10);
  const CallTree tree(*recording, CallTree::Helpers::Hidden);
  EXPECT_EQ(tree.nodes()[tree.root()].descendants + 1, 177U);
  EXPECT_EQ(CallTree(*recording, CallTree::Helpers::Shown).nodes()[0].descendants, 2 * 177U);
  EXPECT_EQ(busiestFunctionOf(*recording).value().function, "fib");
  // With a memo, fib(10) makes two calls for each n from 2 to 10, after its own.
  EXPECT_EQ(177 - repeatedCallsOf(tree).beneath, 1 + 2 * 9);
  EXPECT_EQ(repeatedCallsOf(tree).count, 177 - 11);
  EXPECT_TRUE(repeatedCallsOf(tree).actAlike);
  std::string log = recording->log();
  log.replace(log.rfind(R"(["return",4,21])"), 15, R"(["return",4,22])");
  EXPECT_FALSE(repeatedCallsOf(CallTree(*recordingOf(log), CallTree::Helpers::Hidden)).actAlike);
}

TEST(RecordedLesson, HasTheLaterVersionOnlyWithARecordingAndOpensWhole) {
  ProgramEntry program = programOf(fibonacciRecording());
  program.source = "an edit";
  program.input = "7";
  program.expected = "13";
  BoardEntry entry = entryOf(program);
  entry.stops.add(
      {.at = {.runStep = 90}, .view = {.code = true, .recorded = true, .repeats = true, .boardVariables = {"q"}}});
  const std::string text = lessonText({.boards = {entry}});
  EXPECT_NE(text.find("\"version\": 2"), std::string::npos);
  EXPECT_EQ(readLesson(text).document.boards[0], entry);
  const ProgramEntry forStudents = studentsCopyOf({.boards = {entry}}, {{0}}).boards[0].program.value();
  EXPECT_EQ(forStudents.source.str(), kFibonacciSource);

  program.recording = {};
  const std::string unrecorded = lessonText({.boards = {entryOf(program)}});
  EXPECT_NE(unrecorded.find("\"version\": 1"), std::string::npos);
  EXPECT_EQ(readLesson(unrecorded).document.boards[0].program, program);
}

TEST(RecordedLesson, KeepsAProgramThatCannotBeReadAndSaysWhy) {
  std::string text = lessonText({.boards = {entryOf(programOf(fibonacciRecording()))}});
  text.replace(text.find("print\\\""), 5, "shout");
  const ReadLesson read = readLesson(text);
  ASSERT_EQ(read.badStops.size(), 1U);
  EXPECT_NE(read.badStops[0].asSentence("a").find("shout"), std::string::npos);
  EXPECT_NE(lessonText(read.document).find("shout"), std::string::npos);
}

}  // namespace
}  // namespace curling::test
