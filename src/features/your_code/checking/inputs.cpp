#include "features/your_code/checking/inputs.h"

#include <algorithm>
#include <bit>

#include "curling/puzzle/transform.h"
#include "curling/solver/generator.h"
#include "curling/solver/solver.h"
#include "curling/trace/moment.h"
#include "general/language/catalog.h"
#include "general/platform/worker.h"

namespace curling {
namespace {

Board corridor(int blocks) { return boardFromArt({"S." + std::string(blocks, '#') + "G"}); }

Boards cornerCases() {
  Boards seeds{boardFromArt({"SG"}),
               boardFromArt({"S#G"}),
               boardFromArt({".S#G"}),
               boardFromArt({"#.SG"}),
               boardFromArt({"#.S#G"}),
               boardFromArt({"G#S.#"}),
               boardFromArt({"S.G.#"}),
               boardFromArt({"#.S.#", "...G."}),
               boardFromArt({"S.", ".G"}),
               boardFromArt({".#.", "#S#", ".#G"}),
               corridor(8),
               corridor(9),
               corridor(10),
               corridor(11)};
  constexpr int kLast = kContestSide - 1;
  Board largest({kContestSide, kContestSide}, {0, 0}, {kLast, kLast - 1});
  seeds.push_back(largest);
  largest.put({0, kLast}, Tile::Block);
  seeds.push_back(largest);

  Boards boards;
  for (Board board : seeds) {
    for (int turn = 0; turn < 4; ++turn) {
      boards.push_back(board.size().width > 1 ? board : withLineAdded(board, Dir::Right).value_or(board));
      board = rotatedClockwise(board);
    }
  }
  return boards;
}

struct Range {
  int lowest = 0;
  int highest = 0;
};

Boards randomBoards(Random& random, int count, Range width, Range height, Range blockPercent) {
  const auto pick = [&](Range range) { return random.between(range.lowest, range.highest); };
  Boards boards;
  while (std::ssize(boards) < count) {
    const Size size{pick(width), pick(height)};
    boards.push_back(randomBoard(random, size, pick(blockPercent)));
  }
  return boards;
}

Boards boardsAroundTheLimit(Random& random) {
  Boards boards;
  for (int index = 0; index < 30; ++index) {
    Worker::shareTime();
    const BoardRequest request{{random.between(5, 9), random.between(5, 9)}, kContestLimit + index % 2};
    if (std::optional<Board> board = generateBoard(request, random).board) boards.push_back(*board);
  }
  return boards;
}

// The exhaustive searches of these boards have 3.7 million events. One has no route, and the other has thousands.
Boards heaviestBoards() {
  const Board unreachable =
      boardFromArt({"####################", "##.#...####........#", "#..#.###....####.##G", "#....#...#.......#.#",
                    "#.#..#.#.#...#.#...#", "#.#......#.#.#....##", "#.#.#.#........##.##", "#.#.#.#...###.....##",
                    "#.#.#.#..S....#.#.##", "#...#.....###.#....#", "###..#........#.##.#", "#....#.####.#....#.#",
                    "#.##........#..#...#", "#.#...####.....#..##", "#.#.#......#.#....##", "#...#.####.#.###...#",
                    "##.........#.....#.#", "##.#.#.......##....#", "#..#.###.##.....#..#", ".###################"});
  Board reachable = unreachable;
  reachable.put({1, 14}, Tile::Goal);
  reachable.put(unreachable.goal(), Tile::Block);
  return {unreachable, reachable};
}

// This returns 0 if the route never throws twice from one cell, 1 if it does, and 2 if it does so in one direction.
int repetitionOf(const Board& board, const Route& route) {
  const std::vector<Leg> legs = momentAfter(board, route).legs;
  int most = 0;
  for (auto leg = legs.begin(); leg != legs.end(); ++leg) {
    for (auto earlier = legs.begin(); earlier != leg; ++earlier) {
      if (earlier->from == leg->from) most = std::max(most, earlier->dir == leg->dir ? 2 : 1);
    }
  }
  return most;
}

}  // namespace

Boards contestSample() {
  return {boardFromArt({"GS"}),
          boardFromArt({"#..S#.", "##....", ".....G", "......", "#....#", ".#####"}),
          boardFromArt({"##S##G"}),
          boardFromArt({"#.S##G"}),
          corridor(9),
          corridor(10)};
}

std::vector<InputFile> checkInputs(std::uint64_t seed) {
  Random random(seed);
  const Range wide{2, kContestSide};
  const Range largest{kContestSide, kContestSide};
  return {{say(Msg::InputSample), contestSample()},
          {say(Msg::InputCorners), cornerCases()},
          {say(Msg::InputSmall), randomBoards(random, kContestBoards, {2, 7}, {2, 7}, {20, 50})},
          {say(Msg::InputNarrow), randomBoards(random, 60, wide, {1, 3}, {15, 50})},
          {say(Msg::InputTall), randomBoards(random, 60, {2, 3}, {4, kContestSide}, {15, 50})},
          {say(Msg::InputDense), randomBoards(random, 60, {4, 12}, {4, 12}, {45, 70})},
          {say(Msg::InputSparse), randomBoards(random, 60, wide, wide, {3, 18})},
          {say(Msg::InputAtLimit), boardsAroundTheLimit(random)},
          {say(Msg::InputLargest), randomBoards(random, 30, largest, largest, {12, 35})},
          {say(Msg::InputFull), randomBoards(random, kContestBoards, wide, {1, kContestSide}, {15, 45})},
          {say(Msg::InputHeaviest), heaviestBoards(), InputKind::Heaviest}};
}

InputFile freshInput(Random& random) {
  constexpr int kTries = 40;
  Boards boards;
  while (boards.size() < kContestBoards) {
    Worker::shareTime();
    std::pair<int, std::size_t> bestRank{-1, 0};
    Board& best = boards.emplace_back();
    for (const Board& board : randomBoards(random, kTries, {4, 10}, {1, 8}, {35, 65})) {
      const Route route = solve(board).value_or(Route{});
      const std::pair rank{repetitionOf(board, route), route.size()};
      if (rank > bestRank) best = board;
      bestRank = std::max(rank, bestRank);
    }
  }
  return {say(Msg::InputFresh), boards, InputKind::Fresh};
}

Boards allBoardsOfArea(int area) {
  std::vector<unsigned> layouts(1U << area);
  for (unsigned blocks = 0; blocks < layouts.size(); ++blocks) layouts[blocks] = blocks;
  std::ranges::stable_sort(layouts, {}, [](unsigned blocks) { return std::popcount(blocks); });
  Boards boards;
  for (const unsigned blocks : layouts) {
    for (int width = area; width >= 2; --width) {
      const Size size{width, area / width};
      if (size.area() != area) continue;
      for (int markers = 0; markers < area * area; ++markers) {
        const int start = markers / area;
        const int goal = markers % area;
        if (start == goal || (blocks & (1U << start | 1U << goal)) != 0) continue;
        std::vector<std::uint64_t> rows(size.height);
        for (int row = 0; row < size.height; ++row) rows[row] = blocks >> (row * width);
        boards.emplace_back(size, size.cellAt(start), size.cellAt(goal), rows);
      }
    }
  }
  return boards;
}

}  // namespace curling
