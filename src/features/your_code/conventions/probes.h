// Probes are the boards from which a program's conventions are worked out.
#pragma once

#include "curling/solver/solver.h"
#include "features/your_code/conventions/raw_log.h"

namespace curling {

// Probes are square, so a program that mixes up width and height still reads them. Their starts' rows and columns all
// differ, and their throws are long. The first two have small trees, in which a second throw passes where the first
// broke a block. The last has many throws from every cell that could be mistaken for the start, and is traced in part.
inline std::array<Board, 3> probeBoards() {
  return {boardFromArt({".....#...", "#........", ".........", "..#..S..#", ".......#.", ".#.......", "#....#...",
                        ".....#...", "...#G...#"}),
          boardFromArt({"..#.#.G...", "..........", "....##...#", "#.........", "...#......", ".......#..",
                        ".#..S...#.", ".......#..", "........#.", "....##...."}),
          boardFromArt({"..##..#.#..", "..........#", ".....#.#...", "......#....", "..###..S..#", "...#.....#.",
                        "#......#...", "#....#.....", "...G.#..#..", "..#........", ".#..##..#.."})};
}

// This board has other throws than the first probe, and another answer.
inline Board firstProbeFromElsewhere() {
  Board board = probeBoards()[0];
  board.put({7, 4}, Tile::Start);
  return board;
}

struct BoardLog {
  Board board;
  RawLog log;
};

// The last probe does not count, since it is traced only in part.
inline bool answersRightly(std::span<const BoardLog> probes) {
  return std::ranges::all_of(probes.first(probes.size() - 1), [](const BoardLog& probe) {
    return probe.log.lastPrinted() == answerNumber(solve(probe.board));
  });
}

}  // namespace curling
