#include <gtest/gtest.h>

#include "curling/search/count.h"

#include "curling/mistakes/known_mistakes.h"
#include "curling/trace/record.h"
#include "support/reference.h"
#include "support/searches.h"

namespace curling::test {
namespace {

TEST(Search, EveryCombinationOfSwitchesGivesTheReferenceAnswer) {
  Random random(1);
  int solvable = 0;
  for (int round = 0; round < 250; ++round) {
    const Board board = randomBoard(random, 9);
    SearchOptions options = randomOptions(random, 9);
    const int expected = referenceAnswer(board, options.limit);
    solvable += expected > 1 ? 1 : 0;
    for (unsigned bits = 0; bits < 1U << allSwitches().size(); ++bits) {
      for (const SwitchInfo& info : allSwitches()) {
        options.switches.set(info.value, ((bits >> static_cast<unsigned>(info.value)) & 1U) != 0);
      }
      ASSERT_EQ(countSearch(board, options).best.value_or(-1), expected) << "round " << round << " switches " << bits;
    }
  }
  EXPECT_GT(solvable, 30);
}

TEST(Search, HitsAndRestoresNest) {
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    std::vector<Cell> removed;
    const Board board = randomBoard(random, 9);
    for (const Event& event : eventsOf(board, randomOptions(random, 8))) {
      if (event.action == Action::Hit) {
        ASSERT_TRUE(board.hasBlock(event.block()));
        ASSERT_EQ(std::ranges::count(removed, event.block()), 0);
        removed.push_back(event.block());
        ASSERT_EQ(std::ssize(removed), event.depth);
      } else if (event.action == Action::Restore) {
        ASSERT_EQ(std::ssize(removed), event.depth);
        ASSERT_EQ(removed.back(), event.block());
        removed.pop_back();
      }
    }
    EXPECT_TRUE(removed.empty());
  }
}

TEST(Search, TheEstimateNeverOverestimatesAnywhereInASearch) {
  Random random(3);
  int tight = 0;
  for (int round = 0; round < 900; ++round) {
    const auto trace = recordSearch(randomBoard(random, 8), {.limit = 4});
    for (Step step = 0; step <= trace->steps(); ++step) {
      const Moment moment = trace->momentAt(step);
      if (moment.event && moment.event->action != Action::Hit) continue;
      Board remaining = remainingBoard(trace->board(), moment);
      remaining.put(moment.stone, Tile::Start);
      const int needed = referenceAnswer(remaining, 6);
      if (needed < 0) continue;
      ASSERT_LE(trace->estimate().from(moment.stone), needed);
      tight += needed > 1 && trace->estimate().from(moment.stone) == needed ? 1 : 0;
    }
  }
  EXPECT_GT(tight, 100);
}

TEST(Search, TheBigBoardsHaveTheirKnownSizes) {
  EXPECT_EQ(countSearch(dataBoards("widest")[0], {}).counts.events(), 3'730'224);
  const Board goals = dataBoards("goals")[0];
  EXPECT_EQ(countSearch(goals, {}).counts.events(), 3'657'899);
  EXPECT_EQ(countSearch(goals, {}).counts[Action::Goal], 7'826);
  EXPECT_EQ(countSearch(goals, optionsOf(Strategy::Bound)).counts.events(), 8'638);
}

TEST(Search, EachMistakeGivesItsKnownWrongAnswer) {
  struct Case {
    Mistake mistake;
    std::vector<std::string> rows;
    int right;
    int wrong;
  };
  for (const Case& known : std::vector<Case>{{Mistake::NoRestore, {"#.S#G"}, 3, 1},
                                             {Mistake::VisitedCell, {"G#S.#"}, 3, -1},
                                             {Mistake::VisitedCell, {"#.S.#", "...G."}, 2, 3},
                                             {Mistake::FirstGoal, {"#.SG"}, 1, 2},
                                             {Mistake::AdjacentThrow, {"S#G"}, -1, 2},
                                             {Mistake::EdgeWall, {".S#G"}, -1, 3},
                                             {Mistake::OneTooMany, {"S.##########G"}, -1, 11}}) {
    const Board board = boardFromArt(known.rows);
    EXPECT_EQ(countSearch(board, {}).best.value_or(-1), known.right);
    EXPECT_EQ(countSearch(board, {.mistake = known.mistake}).best.value_or(-1), known.wrong);
  }
  for (const MistakeInfo& info : allMistakes()) {
    const Board board = boardFromArt({std::string(info.exposingBoard)});
    EXPECT_NE(countSearch(board, {.mistake = info.value}).best, countSearch(board, {}).best) << info.name;
  }
}

TEST(Search, StopsWhenTheMemoIsFull) {
  EventList list;
  const Board board = dataBoards("widest")[0];
  const SearchOptions options = optionsOf(Strategy::Memo);
  EXPECT_EQ(Search(board, options, list, 16'000).run().ending, Ending::MemoFull);
  const std::vector<Event> whole = eventsOf(board, options);
  ASSERT_LT(list.events.size(), whole.size());
  EXPECT_TRUE(std::equal(list.events.begin(), list.events.end(), whole.begin()));
}

TEST(Search, BreadthFirstGivesTheReferenceAnswerUnlessItMarksCells) {
  Random random(5);
  for (int round = 0; round < 600; ++round) {
    const Board board = randomBoard(random, 9);
    const SearchOptions options = withMistake(randomBreadthFirst(random, 9), Mistake::None);
    ASSERT_EQ(countSearch(board, options).best.value_or(-1), referenceAnswer(board, options.limit))
        << "round " << round;
  }
  EXPECT_FALSE(countSearch(boardFromArt({"G#S.#"}), withMistake(optionsOf(Strategy::Bfs), Mistake::VisitedCell)).best);
}

TEST(Search, BreadthFirstStopsWhenTheQueueIsFull) {
  EventList list;
  const SearchResult result = BreadthFirstSearch(dataBoards("widest")[0], optionsOf(Strategy::Bfs), list, 16'000).run();
  EXPECT_EQ(result.ending, Ending::QueueFull);
  EXPECT_EQ(result.longestQueue, 1000);
}

TEST(Search, NoLevelHasMoreNodesThanIsSaidToBeTheMost) {
  Random random(6);
  for (int round = 0; round < 300; ++round) {
    const Board board = round % 10 == 0 ? dataBoards("widest")[0] : randomBoard(random, 9);
    const SearchOptions options = randomOptions(random, 6, 20);
    const SearchCount count = countSearch(board, options);
    std::vector<std::int64_t> levels;
    for (const Event& event : eventsOf(board, options)) {
      levels.resize(std::max<std::size_t>(levels.size(), event.depth));
      levels[event.depth - 1] += beginsNode(event.action) ? 1 : 0;
    }
    ASSERT_EQ(count.levels, levels);
    ASSERT_EQ(count.peak, std::ssize(levels));
    for (int depth = 1; depth <= count.peak; ++depth) ASSERT_LE(levels[depth - 1], mostNodesAt(depth, count.rounds));
  }
}

TEST(Search, ACapStopsOnlyASearchThatHasMoreEvents) {
  EXPECT_EQ(countSearch(sampleBoard(), {}, 362).ending, Ending::Finished);
  EXPECT_EQ(countSearch(sampleBoard(), {}, 361).ending, Ending::Halted);
}

TEST(Search, ACutSavesWhatTheSearchWithoutItSpendsThere) {
  const Board board = dataBoards("goals")[0];
  const auto plain = recordSearch(board, {.limit = 6});
  const auto cutting = recordSearch(board, {.limit = 6, .switches = {Switch::Memo}});
  int checked = 0;
  for (Step step = 1; step <= cutting->steps(); ++step) {
    const Moment moment = cutting->momentAt(step);
    const Event event = moment.event.value();
    if (event.action != Action::Seen) continue;
    const Node uncut = plain->node(plain->findNode(moment.path).value());
    const SearchCount saved =
        countSavedEvents(remainingBoard(board, moment), cutting->options(), event, kNoCap, nullptr);
    ASSERT_EQ(saved.counts.events(), uncut.end - uncut.begin - 3);

    ++checked;
  }
  EXPECT_GT(checked, 10);
}

}  // namespace
}  // namespace curling::test
