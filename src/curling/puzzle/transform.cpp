#include "curling/puzzle/transform.h"

#include <algorithm>
#include <cmath>

namespace curling {
namespace {

// `moved` says where a cell goes. If a cell is not `kept`, its block is dropped with it.
template <typename Moved, typename Kept>
std::optional<Board> remapped(const Board& board, Size size, Moved moved, Kept kept) {
  if (!isBoardSize(size)) return std::nullopt;
  Cell start = size.nearest(moved(board.start()));
  Cell goal = size.nearest(moved(board.goal()));
  Cell& displaced = kept(board.goal()) && size.contains(moved(board.goal())) ? start : goal;
  for (const Dir dir : kDirs) {
    if (start == goal && size.contains(neighbour(displaced, dir))) displaced = neighbour(displaced, dir);
  }
  Board result(size, start, goal);
  for (int index = 0; index < board.size().area(); ++index) {
    const Cell cell = board.size().cellAt(index);
    if (board.hasBlock(cell) && kept(cell)) result.put(moved(cell), Tile::Block);
  }
  return result;
}

template <typename Moved>
std::optional<Board> remapped(const Board& board, Size size, Moved moved) {
  return remapped(board, size, moved, [](Cell) { return true; });
}

std::optional<Board> withLines(const Board& board, Dir side, int count) {
  Size size = board.size();
  if (isHorizontal(side)) {
    size.width += count;
  } else {
    size.height += count;
  }
  return remapped(board, size, [&](Cell cell) {
    return Cell{cell.row + (side == Dir::Up ? count : 0), cell.col + (side == Dir::Left ? count : 0)};
  });
}

}  // namespace

std::optional<Board> resized(const Board& board, Size size) {
  return remapped(board, size, [](Cell cell) { return cell; });
}

std::optional<Board> withLineAdded(const Board& board, Dir side) { return withLines(board, side, 1); }
std::optional<Board> withLineRemoved(const Board& board, Dir side) { return withLines(board, side, -1); }

std::optional<Board> withoutRow(const Board& board, int row) {
  return remapped(
      board, {board.size().width, board.size().height - 1},
      [&](Cell cell) { return Cell{cell.row - (cell.row > row ? 1 : 0), cell.col}; },
      [&](Cell cell) { return cell.row != row; });
}

std::optional<Board> withoutColumn(const Board& board, int col) {
  return remapped(
      board, {board.size().width - 1, board.size().height},
      [&](Cell cell) { return Cell{cell.row, cell.col - (cell.col > col ? 1 : 0)}; },
      [&](Cell cell) { return cell.col != col; });
}

Board rotatedClockwise(const Board& board) {
  const Size size = board.size();
  return remapped(board, {size.height, size.width},
                  [&](Cell cell) { return Cell{cell.col, size.height - 1 - cell.row}; })
      .value_or(board);
}

Board flippedLeftRight(const Board& board) {
  return remapped(board, board.size(), [&](Cell cell) { return Cell{cell.row, board.size().width - 1 - cell.col}; })
      .value_or(board);
}

Board flippedUpDown(const Board& board) { return rotatedClockwise(rotatedClockwise(flippedLeftRight(board))); }

Board cleared(const Board& board) { return {board.size(), board.start(), board.goal()}; }

std::vector<Cell> cellsAlong(Cell from, Cell to) {
  const int steps = std::max(std::abs(to.row - from.row), std::abs(to.col - from.col));
  std::vector<Cell> cells{from};
  for (int step = 1; step <= steps; ++step) {
    const auto between = [&](int a, int b) {
      return static_cast<int>(std::lround(std::lerp(a, b, 1.0 * step / steps)));
    };
    cells.push_back({between(from.row, to.row), between(from.col, to.col)});
  }
  return cells;
}

std::vector<Cell> cellsWithin(Cell corner, Cell opposite) {
  std::vector<Cell> cells;
  for (int row = std::min(corner.row, opposite.row); row <= std::max(corner.row, opposite.row); ++row) {
    for (int col = std::min(corner.col, opposite.col); col <= std::max(corner.col, opposite.col); ++col) {
      cells.push_back({row, col});
    }
  }
  return cells;
}

Board randomBoard(Random& random, Size size, int blockPercent) {
  const int start = random.below(size.area());
  const int goal = (start + 1 + random.below(size.area() - 1)) % size.area();
  Board board(size, size.cellAt(start), size.cellAt(goal));
  for (int index = 0; index < size.area(); ++index) {
    if (random.percent(blockPercent)) board.put(size.cellAt(index), Tile::Block);
  }
  return board;
}

}  // namespace curling
