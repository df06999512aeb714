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

namespace curling::test {
namespace {

using Facts = std::vector<std::pair<std::string, std::string>>;

// Each phrase's # must be its value wherever the phrase occurs, and no number may be left that no phrase covers.
void expectNumbersHold(std::string text, const Facts& facts) {
  const std::string whole = text;
  for (const auto& [phrase, value] : facts) {
    const std::regex pattern(std::regex_replace(phrase, std::regex("#"), R"((\(\d+, \d+\)|-?\d+(?:,\d\d\d)*))"),
                             std::regex::icase);
    for (std::smatch match; std::regex_search(text, match, pattern);
         text.replace(match.position(1), match.length(1), "_")) {
      EXPECT_EQ(match.str(1), value) << phrase << " in: " << whole;
    }
  }
  EXPECT_EQ(text.find_first_of("0123456789"), std::string::npos) << text;
}

// The start's, and one for each level with a hit that leaves a throw.
std::int64_t mostCalls(const ReferenceTree& tree) {
  return 1 + std::count_if(tree.hits.begin(), tree.hits.end() - 1, [](std::int64_t hits) { return hits > 0; });
}

TEST(Course, EveryStopIsReachedAndEveryNumberInItsCaptionIsTrue) {
  const Document course = bundled(Level::Course).saved();
  EXPECT_EQ(course.boards.size(), 18U);
  for (const auto& entry : course.boards) {
    Step previousTotal = 0;
    const std::int64_t calls = mostCalls(referenceTree(entry.board));
    EXPECT_GE(entry.stops.size(), 4U);
    for (const Stop& stop : entry.stops) {
      if (stop.at.runStep) continue;
      const auto trace = recordSearch(entry.board, stop.view.search);
      const std::optional<Step> step = stepOf(*trace, stop.at.place);
      ASSERT_TRUE(step) << stop.caption;
      EXPECT_TRUE(searchReaches(entry.board, stop.view.search, stop.at.place, kNoCap, nullptr));

      const Moment moment = trace->momentAt(step.value());
      const Event event = moment.event.value_or(Event{});
      const Step other =
          stop.view.compare ? countSearch(entry.board, *stop.view.compare).counts.events() : previousTotal;
      expectNumbersHold(stop.caption, {{"instead of #", grouped(other)},
                                       {"# events", grouped(trace->steps())},
                                       {"answer is #", grouped(referenceAnswer(entry.board))},
                                       {"outputs #", grouped(trace->bestAt(trace->steps()).value_or(-1))},
                                       {"best is #", grouped(moment.best.value_or(0))},
                                       {"limit is #", grouped(stop.view.search.limit)},
                                       {"at least # more", grouped(event.estimate)},
                                       {"round #", grouped(event.round)},
                                       {"throw #", grouped(event.depth)},
                                       {"# throws", grouped(event.depth)},
                                       {"block at #", cellText(event.block())},
                                       {"stops at #", cellText(event.to)},
                                       {"returns to #", cellText(event.from)},
                                       {"starts at #", cellText(entry.board.start())},
                                       {"at most # calls", grouped(calls)}});
      previousTotal = trace->steps();
    }
  }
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
  EXPECT_EQ((std::string{cellAfter(3, "RL"), cellAfter(3, "RLL")}), "#.");
  EXPECT_EQ(choice(4), grouped(mostCalls(referenceTree(board(4)))));
  EXPECT_EQ(choice(6), grouped(referenceAnswer(board(6))));
  EXPECT_EQ(choice(7), grouped(referenceAnswer(board(7))));
  EXPECT_EQ(referenceAnswer(board(7), 11), 11);
  const ReferenceTree wide = referenceTree(board(8));
  EXPECT_NEAR(std::accumulate(wide.tried.begin(), wide.tried.end(), 0.0), 1e6, 1e5);
  for (std::size_t level = 1; level < wide.tried.size(); ++level)
    EXPECT_GT(2 * wide.tried[level], 7 * wide.tried[level - 1]);
  for (const std::string& route : referenceTree(board(12)).wins) {
    if (route.size() == 3) {
      EXPECT_EQ((std::string{cellAfter(12, ""), cellAfter(12, route.substr(0, 1))}), "#.");
    }
  }
  EXPECT_EQ(referenceAnswer(board(12)), 3);
  EXPECT_EQ(referenceRows(board(13), "LRR"), referenceRows(board(13), "RLR"));
  EXPECT_EQ(cellAfter(15, "LR"), 'S');
  EXPECT_NEAR(static_cast<double>(referenceTree(board(16)).hits[8]), 2e5, 2e4);
  EXPECT_LT(100 * countSearch(board(17), optionsOf(Strategy::Bound)).counts.events(),
            countSearch(board(17), {}).counts.events());
}

TEST_F(Questions, TheProgramWithABugIsAskedAboutAtItsFirstFault) {
  const Replay replay(lesson(18).run);
  expectNumbersHold(lesson(18).stops[0].caption, {{"outputs #", grouped(lesson(18).run->printed.value())},
                                                  {"answer is #", grouped(referenceAnswer(board(18)))}});
  for (const Stop& stop : lesson(18).stops) EXPECT_EQ(stop.ask.has_value(), stop.at.runStep == replay.fault()->step);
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
