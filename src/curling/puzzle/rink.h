// A Rink applies the rules of a throw to a board whose blocks are removed and restored.
#pragma once

#include <bit>

#include "curling/puzzle/board.h"

namespace curling {

enum class Landing : std::uint8_t { Blocked, Out, Goal, Hit };

struct Throw {
  Landing landing = Landing::Blocked;
  Cell to;  // This is the last cell of the board that the stone is on.
};

class Rink {
 public:
  explicit Rink(const Board& board) : size_(board.size()), goal_(board.goal()) {
    for (int index = 0; index < size_.area(); ++index) {
      if (board.hasBlock(size_.cellAt(index))) toggleBlock(size_.cellAt(index));
    }
    toggleBlock(goal_);  // The goal ends a slide as a block does, so one scan finds either.
  }

  [[gnu::always_inline]] Throw slide(Cell from, Dir dir) const {
    const bool horizontal = isHorizontal(dir);
    const std::uint64_t line = horizontal ? rows_[from.row] : cols_[from.col];
    const int at = horizontal ? from.col : from.row;
    const auto cellAt = [&](int along) { return horizontal ? Cell{from.row, along} : Cell{along, from.col}; };
    const bool forward = dir >= Dir::Right;
    const std::uint64_t ahead = line & (forward ? ~std::uint64_t{1} << at : (std::uint64_t{1} << at) - 1);
    if (ahead == 0) return {Landing::Out, cellAt(forward ? (horizontal ? size_.width : size_.height) - 1 : 0)};
    const int obstacle = forward ? std::countr_zero(ahead) : kMaxSide - 1 - std::countl_zero(ahead);
    if (cellAt(obstacle) == goal_) return {Landing::Goal, goal_};
    const int to = forward ? obstacle - 1 : obstacle + 1;
    return {to == at ? Landing::Blocked : Landing::Hit, cellAt(to)};
  }

  void toggleBlock(Cell cell) {
    rows_[cell.row] ^= std::uint64_t{1} << cell.col;
    cols_[cell.col] ^= std::uint64_t{1} << cell.row;
  }

 private:
  Size size_;
  Cell goal_;
  std::array<std::uint64_t, kMaxSide> rows_{};
  std::array<std::uint64_t, kMaxSide> cols_{};
};

}  // namespace curling
