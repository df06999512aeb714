// These tests check what the lessons about recorded programs say against the recordings that they show.
#include <fmt/ranges.h>

#include <ranges>

#include "features/files/model/levels.h"
#include "features/your_code/step_words/step_words.h"
#include "general/recording/call_tree.h"
#include "workspace/number_claims.h"

namespace curling::test {
namespace {

// A RecordedPicture is a recording at one step.
struct RecordedPicture {
  const Recording& recording;
  Id step = 0;
  CallTree tree{recording, CallTree::Helpers::Hidden};

  std::string textOf(Id node) const { return callText(recording, tree.nodes()[node].call, ArgumentStyle::ValuesOnly); }
  Id current() const { return tree.nodeOf(recording.step(step).call); }
  // The nodes from 1 to this one have begun.
  Id newest() const {
    Id node = 0;
    while (node + 1 < tree.nodes().size() && tree.beginOf(node + 1) <= step) ++node;
    return node;
  }
  std::string resultOf(Id node) const {
    const std::optional<Value> result = recording.resultOf(recording.calls()[tree.nodes()[node].call]);
    return result ? shownValue(*result, recording.language()) : "nothing";
  }
  std::string resultOfLatest(const std::string& call) const {
    Id node = newest();
    while (node > 0 && textOf(node) != call) --node;
    return node > 0 ? resultOf(node) : "no such call";
  }
  std::string valueOf(const std::string& name) const {
    for (const RecordedVariable& variable : recording.visibleAt(step)) {
      if (variable.name == name) return shownValue(recording.valueAt(variable.slot, step), recording.language());
    }
    return "no such variable";
  }
  bool hasCode(const std::string& code) const {
    for (Id node = 1; node < tree.nodes().size(); ++node) {
      if (textOf(node) == code) return true;
    }
    return recording.program().source.find(code) != std::string::npos;
  }
  std::string callsByLevel() const {
    std::map<Id, int> calls;
    for (const CallTree::Node& node : std::span(tree.nodes()).subspan(1)) ++calls[node.depth];
    return fmt::format("{}", fmt::join(calls | std::views::values, " + "));
  }
};

// This returns the first claim about code that the picture does not bear out, or the first bad number of the rest.
std::string firstFalseClaim(std::string text, const RecordedPicture& picture, Facts facts = {}) {
  using Holds = std::function<bool(const std::smatch&)>;
  const std::vector<std::pair<std::regex, Holds>> claims{
      // tests/record/examples_test.py runs the code of the solutions.
      {std::regex("```[^`]*```"), [](const auto&) { return true; }},
      {std::regex("`([^`]+)` returns `?(\\w+)`?"), [&](const auto& m) { return picture.resultOfLatest(m[1]) == m[2]; }},
      {std::regex("`(\\w+)` is `([^`]+)`"), [&](const auto& m) { return picture.valueOf(m[1]) == m[2]; }},
      {std::regex("prints `([^`]+)`"),
       [&](const auto& m) { return picture.recording.printedAt(picture.step) == m.str(1) + "\n"; }},
      {std::regex("levels have ([0-9+ ]+) calls"), [&](const auto& m) { return picture.callsByLevel() == m[1]; }},
      {std::regex("`([^`]+)`"), [&](const auto& m) { return picture.hasCode(m[1]); }}};
  for (const auto& [pattern, holds] : claims) {
    for (std::smatch match; std::regex_search(text, match, pattern);) {
      if (!holds(match)) return match.str();
      text.replace(match.position(), match.length(), "_");
    }
  }
  const std::string lines = std::to_string(std::ranges::count(picture.recording.printedUpTo(picture.step), '\n'));
  facts.insert(facts.end(), {{"tree has # calls", std::to_string(picture.newest())},
                             {"prints # subsets", lines},
                             {"prints # permutations", lines}});
  return firstBadNumber(text, facts);
}

const BoardEntry& lessonOfCourse(std::size_t number) { return bundled(Level::Course).saved().boards[number - 1]; }

RecordedPicture pictureAt(const BoardEntry& lesson, const Stop& stop) {
  const Recording& recording = stop.exercise ? *stop.exercise->program.recording : *lesson.recording();
  return {recording, static_cast<Id>(std::min<Step>(stop.at.runStep.value(), recording.lastStep()))};
}

TEST(CoursePrograms, AClaimThatThePictureDoesNotBearOutIsFound) {
  const BoardEntry& subsets = lessonOfCourse(7);
  const RecordedPicture picture = pictureAt(subsets, subsets.stops[2]);
  EXPECT_EQ(firstFalseClaim("`subsets(3)` prints `[1, 2, 3]`, and `i` is `3`. The tree has 4 calls.", picture), "");
  for (const char* const claim :
       {"prints `[1, 2]`", "`i` is `2`", "`subsets(4)`", "`subsets(3)` returns 1", "levels have 1 + 2 calls"})
    EXPECT_EQ(firstFalseClaim(claim, picture), claim);
  EXPECT_EQ(firstFalseClaim("The tree has 15 calls.", picture), "15 should be 4");
  EXPECT_EQ(firstFalseClaim("It has 3 items.", picture), "3 is not checked");
}

TEST(CoursePrograms, EachLessonHasOneExerciseAndEveryNumberAndPieceOfCodeInItsTextsIsTrue) {
  // These numbers state a problem, and are in no picture.
  const Facts given{{"# numbers before", "2"}, {"goes up # or", "1"}, {"or # stairs", "2"}, {"of # stairs too", "3"}};
  int lessons = 0;
  for (const BoardEntry& lesson : bundled(Level::Course).saved().boards) {
    if (!lesson.recording()) continue;
    ++lessons;
    expectNumbersHold(lesson.notes.str(), {});
    EXPECT_EQ(std::ranges::count_if(lesson.stops, [](const Stop& stop) { return stop.exercise.has_value(); }), 1);
    const Stop* exercise = nullptr;
    for (const Stop& stop : lesson.stops) {
      ASSERT_EQ(stop.fault, "");
      if (stop.exercise) exercise = &stop;
      // The solution comes after the exercise, and is about that program.
      const RecordedPicture picture = pictureAt(lesson, exercise != nullptr ? *exercise : stop);
      EXPECT_TRUE(stop.exercise || stop.at.runStep <= lesson.recording()->lastStep());
      Facts facts = given;
      if (stop.exercise) facts.emplace_back("at most # calls", std::to_string(stop.exercise->mostCalls.value_or(0)));
      const OwnQuestion ask = stop.ask.value_or(OwnQuestion{});
      const std::string notes = std::regex_replace(stop.speakerNotes, timeEstimate(), "");
      for (const std::string& text : {stop.caption, stop.slide.value_or(""), ask.text, ask.answer, notes})
        EXPECT_EQ(firstFalseClaim(text, picture, facts), "") << text;
    }
  }
  EXPECT_EQ(lessons, 9);
}

TEST(CoursePrograms, EachPredictionIsWhatTheProgramThenDoes) {
  const auto expectChoice = [](std::size_t number, const std::function<std::string(const RecordedPicture&)>& happens) {
    const BoardEntry& lesson = lessonOfCourse(number);
    const Stop stop = *std::ranges::find_if(lesson.stops, [](const Stop& each) { return each.ask.has_value(); });
    const OwnQuestion& ask = stop.ask.value();
    std::string choice = ask.choices.at(ask.right.value());
    std::erase(choice, '`');
    EXPECT_EQ(choice, happens(pictureAt(lesson, stop))) << ask.text;
  };
  expectChoice(3, [](const RecordedPicture& at) {
    const auto nodes = std::views::iota(Id{1}, static_cast<Id>(at.tree.nodes().size()));
    return at.textOf(std::ranges::min(nodes, {}, [&](Id node) { return at.tree.endOf(node); }));
  });
  expectChoice(4, [](const RecordedPicture& at) { return at.textOf(at.newest() + 1); });
  expectChoice(7, [](const RecordedPicture& at) {
    const std::string_view later =
        at.recording.printedUpTo(at.recording.lastStep()).substr(at.recording.printedUpTo(at.step).size());
    return std::string(later.substr(0, later.find('\n')));
  });
  expectChoice(8, [](const RecordedPicture& at) { return std::to_string(at.tree.nodes().size() - 1); });
  expectChoice(10, [](const RecordedPicture& at) { return std::to_string(at.tree.childrenOf(at.current()).size()); });
  expectChoice(11, [](const RecordedPicture& at) {
    const Id caller = at.tree.nodes()[at.current()].parent;
    const bool keepsGrid = RecordedPicture{at.recording, at.tree.endOf(caller)}.valueOf("grid") == at.valueOf("grid");
    return keepsGrid ? "It returns " + at.resultOf(caller) : "It erases its digit";
  });
  expectChoice(12, [](const RecordedPicture& at) {
    for (Id node = at.newest() + 1; node < at.tree.nodes().size(); ++node) {
      if (at.textOf(node) == "paths(1, 1)") return "Yes";
    }
    return "No";
  });
  expectChoice(16, [](const RecordedPicture& at) {
    return at.recording.printedUpTo(at.tree.endOf(at.current())) == at.recording.printedUpTo(at.step) ? "No" : "Yes";
  });
  expectChoice(21, [](const RecordedPicture& at) {
    const Id next = at.newest() + 1;
    return at.textOf(next) == "fib(3)" ? std::to_string(at.tree.nodes()[next].descendants) : at.textOf(next);
  });
}

}  // namespace
}  // namespace curling::test
