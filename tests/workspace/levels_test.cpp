#include "features/files/model/levels.h"

#include <gtest/gtest.h>

#include <numeric>
#include <regex>

#include "curling/narration/words.h"
#include "curling/search/count.h"
#include "curling/trace/moment.h"
#include "curling/trace/places.h"
#include "curling/trace/record.h"
#include "features/your_code/replay/replay.h"
#include "support/fixtures.h"
#include "support/reference.h"
#include "workspace/number_claims.h"

namespace curling::test {
namespace {

// The start's, and one for each level with a hit that leaves a throw.
std::int64_t mostCalls(const ReferenceTree& tree) {
  return 1 + std::count_if(tree.hits.begin(), tree.hits.end() - 1, [](std::int64_t hits) { return hits > 0; });
}

std::string lineWith(const std::string& source, const std::string& words) {
  const std::size_t at = source.find(words);
  return at == std::string::npos ? "no line" : grouped(1 + std::ranges::count(source.substr(0, at), '\n'));
}

// These follow from the rules and the board, so they hold at every stop of a lesson.
Facts factsOfBoard(const Board& board) {
  const std::string answer = grouped(referenceAnswer(board));
  return {{"answer is #", answer},
          {"best route takes #", answer},
          {"starts at #", cellText(board.start())},
          {"at most # calls", grouped(mostCalls(referenceTree(board)))},
          {"or # if no route", "-1"},
          {"# directions", "4"},
          {"# times as many", "4"}};
}

// A stop may give the size of the stack or the queue only if it shows that. The events are those up to the stop's own
// step. "Instead of" means the other side, or else the stop before. No line of our listing has a number here, because
// that depends on the language that the reader chooses for the code.
Facts factsOfSearch(const Stop& stop, const Trace& trace, Step step, Step stepBefore) {
  const ViewSettings& view = stop.view;
  const Moment moment = trace.momentAt(step);
  const Event event = moment.event.value_or(Event{});
  const Step other = view.compare ? countSearch(trace.board(), *view.compare).counts.events() : stepBefore;
  Facts facts;
  if (view.stack) facts.emplace_back("holds # calls", grouped(trace.heldAt(step)));
  if (view.compare) facts.emplace_back("rises to # boards", grouped(trace.peakAt(step)));
  facts.insert(facts.end(), {{"instead of #", grouped(other)},
                             {"# events", grouped(step)},
                             {"outputs #", grouped(trace.bestAt(trace.steps()).value_or(-1))},
                             {"best is #", grouped(moment.best.value_or(0))},
                             {"limit is #", grouped(view.search.limit)},
                             {"last level alone can have #", grouped(std::int64_t{1} << (2 * view.search.limit))},
                             {"deepest is level #", grouped(trace.deepestAt(step))},
                             {"at least # more", grouped(event.estimate)},
                             {"round #", grouped(event.round)},
                             {"allows only # throw", grouped(event.round)},
                             {"throw #", grouped(event.depth)},
                             {"# throws", grouped(event.depth)},
                             {"# blocks are gone", grouped(std::ssize(moment.removed))},
                             {"block at #", cellText(event.block())},
                             {"stops at #", cellText(event.to)},
                             {"returns to #", cellText(event.from)}});
  return facts;
}

Facts factsOfRun(const Replay& replay, Step step) {
  const std::string& source = replay.run().source;
  Facts facts{{"outputs #", grouped(replay.run().printed.value())},
              {"line # removed", lineWith(source, "g[y][x] = ICE")},
              {"missing just after line #", grouped(replay.faultLine())}};
  if (step > 0) facts.emplace_back("call #", grouped(replay.callAt(step).number));
  const RunFault& fault = replay.fault().value();
  if (step == fault.step) facts.emplace_back("block at #", cellText(fault.cell.value()));
  return facts;
}

void expectNumbersOfStopHold(const Stop& stop, Facts facts, const Facts& ofStep) {
  facts.insert(facts.end(), ofStep.begin(), ofStep.end());
  const OwnQuestion ask = stop.ask.value_or(OwnQuestion{});
  if (ask.cell) facts.insert(facts.end(), {{"row #", grouped(ask.cell->row)}, {"column #", grouped(ask.cell->col)}});
  const std::string notes = std::regex_replace(stop.speakerNotes, timeEstimate(), "");
  for (const std::string& text : {stop.caption, stop.slide.value_or(""), ask.text, ask.answer, notes})
    expectNumbersHold(text, facts);
}

TEST(Course, ANumberThatIsWrongOrNotCheckedIsFound) {
  const Facts facts{{"# events", "1,240"}, {"stops at #", "(2, 1)"}, {"# throws", "3"}};
  EXPECT_EQ(firstBadNumber("After three throws and 1,240 events, it stops at (2, 1).", facts), "");
  EXPECT_EQ(firstBadNumber("It takes 1,240 events, or 240 events.", facts), "240 should be 1,240");
  EXPECT_EQ(firstBadNumber("Four throws are used.", facts), "4 should be 3");
  EXPECT_EQ(firstBadNumber("It stops at (1, 2).", facts), "(1, 2) should be (2, 1)");
  EXPECT_EQ(firstBadNumber("After 3 throws, 7 blocks remain.", facts), "7 is not checked");
  EXPECT_EQ(firstBadNumber("The tree has five levels.", facts), "5 is not checked");
}

TEST(Course, EveryStopIsReachedAndEveryNumberInItsTextsIsTrue) {
  const Document course = bundled(Level::Course).saved();
  EXPECT_EQ(course.boards.size(), 27U);
  for (const auto& entry : course.boards) {
    if (entry.recording()) continue;  // course_programs_test.cpp checks these lessons.
    SCOPED_TRACE(entry.title.str());
    const Facts ofBoard = factsOfBoard(entry.board);
    expectNumbersHold(entry.notes.str(), ofBoard);
    EXPECT_GE(entry.stops.size(), 4U);
    Step stepBefore = 0;
    for (const Stop& stop : entry.stops) {
      if (stop.at.runStep) {
        expectNumbersOfStopHold(stop, ofBoard, factsOfRun(Replay(entry.run), *stop.at.runStep));
        continue;
      }
      const auto trace = recordSearch(entry.board, stop.view.search);
      const std::optional<Step> step = stepOf(*trace, stop.at.place);
      ASSERT_TRUE(step) << stop.caption;
      EXPECT_TRUE(searchReaches(entry.board, stop.view.search, stop.at.place, kNoCap, nullptr));
      expectNumbersOfStopHold(stop, ofBoard, factsOfSearch(stop, *trace, step.value(), stepBefore));
      stepBefore = step.value();
    }
  }
}

TEST(Course, TheSpeakerNotesOfEachLessonBeginWithATimeEstimate) {
  const Document course = bundled(Level::Course).saved();
  for (const auto& entry : course.boards)
    EXPECT_TRUE(std::regex_search(entry.stops[0].speakerNotes, timeEstimate())) << entry.title.str();
}

class Questions : public testing::Test {
 protected:
  const BoardEntry& lesson(std::size_t number) const { return course.boards[number - 1]; }
  const Board& board(std::size_t number) const { return lesson(number).board; }
  OwnQuestion question(std::size_t number) const {
    const auto asks = [](const Stop& stop) { return stop.ask.has_value(); };
    return (*std::ranges::find_if(lesson(number).stops, asks)).ask.value();
  }
  std::string choice(std::size_t number) const { return question(number).choices.at(question(number).right.value()); }
  // What stands in the cell that answers the question, after these throws.
  char cellAfter(std::size_t number, const std::string& letters) const {
    const Cell cell = question(number).cell.value();
    return referenceRows(board(number), letters)[cell.row][cell.col];
  }

  const Document course = bundled(Level::Course).saved();
};

TEST_F(Questions, EachLessonHasOneAndNoPlaceAmongTheChoicesIsAGoodGuess) {
  std::multiset<std::size_t> places;
  for (std::size_t number = 1; number <= course.boards.size(); ++number) {
    ASSERT_EQ(std::ranges::count_if(lesson(number).stops, [](const Stop& stop) { return stop.ask.has_value(); }), 1);
    if (const std::optional<std::size_t> right = question(number).right) places.insert(*right);
  }
  for (const std::size_t place : places) EXPECT_LE(2 * places.count(place), places.size());
}

TEST_F(Questions, TheirAnswersHoldByThePlainRules) {
  EXPECT_EQ((std::string{cellAfter(1, ""), cellAfter(1, "D")}), "#.");
  EXPECT_EQ(choice(2), grouped(countSearch(board(2), {}).counts[Action::Out]));
  EXPECT_EQ((std::string{cellAfter(5, "RL"), cellAfter(5, "RLL")}), "#.");
  EXPECT_EQ(choice(6), grouped(mostCalls(referenceTree(board(6)))));
  EXPECT_EQ(choice(13), grouped(referenceAnswer(board(13))));
  EXPECT_EQ(choice(14), grouped(referenceAnswer(board(14))));
  EXPECT_EQ(referenceAnswer(board(14), 11), 11);
  const ReferenceTree wide = referenceTree(board(15));
  EXPECT_NEAR(std::accumulate(wide.tried.begin(), wide.tried.end(), 0.0), 1e6, 1e5);
  for (std::size_t level = 1; level < wide.tried.size(); ++level)
    EXPECT_GT(2 * wide.tried[level], 7 * wide.tried[level - 1]);
  for (const std::string& route : referenceTree(board(20)).wins) {
    if (route.size() == 3) {
      EXPECT_EQ((std::string{cellAfter(20, ""), cellAfter(20, route.substr(0, 1))}), "#.");
    }
  }
  EXPECT_EQ(referenceAnswer(board(20)), 3);
  EXPECT_EQ(referenceRows(board(22), "LRR"), referenceRows(board(22), "RLR"));
  EXPECT_EQ(cellAfter(24, "LR"), 'S');
  EXPECT_NEAR(static_cast<double>(referenceTree(board(25)).hits[8]), 2e5, 2e4);
  // The totals of the two searches differ by the restores alone.
  const Counts deep = countSearch(board(25), {}).counts;
  EXPECT_EQ(countSearch(board(25), lesson(25).stops[2].view.search).counts.events(),
            deep.events() - deep[Action::Restore]);
  EXPECT_LT(100 * countSearch(board(26), optionsOf(Strategy::Bound)).counts.events(),
            countSearch(board(26), {}).counts.events());
}

TEST_F(Questions, TheProgramWithABugIsAskedAboutAtItsFirstFault) {
  const Replay replay(lesson(27).run);
  EXPECT_EQ(grouped(replay.faultLine()), lineWith(replay.run().source, "go(y - dr"));
  // The line of a return is marked too, so it must be a return, and not the head of the loop.
  EXPECT_EQ(grouped(replay.eventAt(replay.fault()->step).line), lineWith(replay.run().source, "  return\n"));
  for (const Stop& stop : lesson(27).stops) EXPECT_EQ(stop.ask.has_value(), stop.at.runStep == replay.fault()->step);
}

TEST(Course, ThePuzzlesRunFromTwoToTenThrowsAsTheirNotesSay) {
  const Document puzzles = bundled(Level::Puzzles).saved();
  std::vector<int> answers;
  for (const auto& entry : puzzles.boards) {
    answers.push_back(referenceAnswer(entry.board));
    expectNumbersHold(entry.notes.str(), {{"in # throws", grouped(answers.back())}});
  }
  EXPECT_EQ(answers.size(), 20U);
  EXPECT_TRUE(std::ranges::is_sorted(answers));
  EXPECT_EQ(std::set(answers.begin(), answers.end()), (std::set{2, 3, 4, 5, 6, 7, 8, 9, 10}));
}

TEST(Course, TheSampleIsTheContests) {
  const Document sample = bundled(Level::Sample).saved();
  EXPECT_TRUE(
      std::ranges::equal(sample.boards, dataBoards("sample"), {}, [](const auto& entry) { return entry.board; }));
}

}  // namespace
}  // namespace curling::test
