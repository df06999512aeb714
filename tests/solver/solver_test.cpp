#include "curling/solver/solver.h"

#include <gtest/gtest.h>

#include <algorithm>

#include "curling/mistakes/known_mistakes.h"
#include "curling/search/count.h"
#include "curling/solver/generator.h"
#include "support/fixtures.h"
#include "support/reference.h"

namespace curling::test {
namespace {

// The highest limit up to `wanted` at which the plain reference ends soon.
int limitWithinReach(const Board& board, int wanted) {
  const Step affordable = 2'000'000 / (board.size().height + 10);
  int limit = std::min(wanted, 4);
  while (limit < wanted &&
         countSearch(board, {.limit = limit + 1, .switches = {Switch::Deepening}}, affordable).ending ==
             Ending::Finished)
    ++limit;
  return limit;
}

TEST(Solver, AgreesWithTheReferenceAtEverySizeAndLimit) {
  Random random(1);
  int longRoutes = 0;
  const int rounds = roundsFrom("CURLING_SOLVER_BOARDS", 1500);
  for (int round = 0; round < rounds; ++round) {
    const Board board = randomBoard(random, std::array{6, 12, 20, kMaxSide}[round % 4]);
    const int limit = limitWithinReach(board, random.between(1, kMaxLimit));
    const std::optional<Route> route = solve(board, limit);
    ASSERT_EQ(answerNumber(route), referenceAnswer(board, limit)) << "round " << round;
    ASSERT_TRUE(!route || routeWins(board, *route)) << "round " << round;
    longRoutes += answerNumber(route) >= 8 ? 1 : 0;
  }
  EXPECT_GT(longRoutes, rounds / 50);
}

TEST(Solver, ReachesTheEdgesOfTheLargestBoardAndLimit) {
  Board board({kMaxSide, kMaxSide}, {63, 0}, {0, 62});
  board.put({63, 63}, Tile::Block);
  EXPECT_EQ(solve(board), (Route{Dir::Right, Dir::Up}));
  EXPECT_EQ(answerNumber(solve(boardFromArt({"S." + std::string(29, '#') + "G"}), kMaxLimit)), 30);
}

TEST(Solver, AgreesWithIterativeDeepeningAndWorksNoHarderBeyondTheContestsLimit) {
  std::vector<Board> boards = dataBoards("../faults/slow-at-limit-30");
  for (Random random(4); boards.size() < 400;) {
    const Board board = randomBoard(random, {random.between(5, 14), random.between(5, 14)}, random.between(25, 55));
    if (!solve(board)) boards.push_back(board);
  }
  int longRoutes = 0;
  for (std::size_t index = 0; index < boards.size(); ++index) {
    const SearchCount count = countSearch(boards[index], optionsOf(Strategy::Ida, kMaxLimit), 3'000'000);
    ASSERT_TRUE(index > 0 || count.ending == Ending::Finished);
    if (count.ending != Ending::Finished) continue;
    // The rounds within the contest's limit go without the estimate, and take up to so many nodes.
    const std::int64_t mostNodes = 100'000 + count.counts.events();
    std::int64_t nodes = 0;
    const std::optional<Route> route =
        solve(boards[index], kMaxLimit, [&](const SolverWork& work) { return (nodes = work.nodes) <= mostNodes; });
    ASSERT_LE(nodes, mostNodes) << index;
    ASSERT_EQ(answerNumber(route), count.best.value_or(-1)) << index;
    ASSERT_TRUE(!route || routeWins(boards[index], *route)) << index;
    longRoutes += route ? 1 : 0;
  }
  EXPECT_GT(longRoutes, 10);
}

TEST(Solver, StopsWhenToldTo) {
  int asked = 0;
  EXPECT_EQ(solve(dataBoards("hard")[0], kMaxLimit, [&](const SolverWork&) { return ++asked < 3; }), std::nullopt);
  EXPECT_EQ(asked, 3);
}

TEST(Generator, MeetsTheRequest) {
  Random random(2);
  for (const int answer : {-1, 1, 2, 5, 8, 10, 13}) {
    const Board board = generateBoard({{7, 6}, answer < 0 ? Answer{} : answer}, random).board.value();
    EXPECT_EQ(board.size(), (Size{7, 6}));
    EXPECT_EQ(referenceAnswer(board, std::max(answer, kContestLimit)), answer);
  }
  const Board small = generateBoard({{12, 12}, 5, 70}, random).board.value();
  EXPECT_EQ(referenceAnswer(small), 5);
  EXPECT_LE(countSearch(small, {}).counts.events(), 70);
}

TEST(Generator, SaysWhyWhenItCannot) {
  Random random(3);
  EXPECT_NE(generateBoard({{2, 2}, 9}, random).whyNot.find("too few cells"), std::string::npos);
  EXPECT_NE(generateBoard({{3, 1}, 2}, random).whyNot.find("Gave up"), std::string::npos);
}

TEST(Generator, FindsABoardThatExposesEachMistakeInAnyOrder) {
  for (const MistakeInfo& info : allMistakes()) {
    SearchOptions faulty{.limit = 7, .mistake = info.value};
    do {
      const Board board = boardExposing(faulty).value();
      ASSERT_NE(countSearch(board, faulty).best.value_or(-1), referenceAnswer(board, faulty.limit));
    } while (std::ranges::next_permutation(faulty.order).found);
  }
}

}  // namespace
}  // namespace curling::test
