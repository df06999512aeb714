// Approaches finds where the last k throws of a win can begin. It works backwards from the goal, a whole row at a time.
#pragma once

#include "curling/puzzle/board.h"
#include "curling/solver/lines.h"

namespace curling {

// For each k, a stone can win within k throws only if
//   1. its cell is `loose`: it could win if it slid through blocks, and
//   2. its cell is `open`: it could win with the blocks where they are; or one of the `gates` has been broken,
//      the blocks that stand between the open cells and the rest.
// The second test is the strong one: a goal that takes many throws has few gates, and most routes break none of them.
class Approaches {
 public:
  static constexpr int kMaxThrows = 12;
  using GateSet = std::uint32_t;  // Bit k stands for a gate for k throws.

  explicit Approaches(const Board& board);

  int throws() const { return throws_; }
  void addThrow();

  GateSet gatesAt(Cell block) const {
    GateSet gates = 0;
    for (int k = 1; k <= throws_; ++k) gates |= static_cast<GateSet>(holds(levels_[k].gates, block)) << k;
    return gates;
  }

  bool mayWin(Cell stone, int throws, GateSet broken) const {
    if (throws > throws_) return true;
    const Level& level = levels_[throws];
    return holds(level.loose, stone) && (holds(level.open, stone) || ((broken >> throws) & 1U) != 0);
  }

 private:
  struct Level {
    Lines loose;
    Lines open;
    Lines gates;
  };

  void addRowThrows(const Level& before, Level& level) const;
  void addColumnThrows(const Level& before, Level& level, int towardsBlock) const;

  std::span<const Line> blocks_;
  Line outside_;
  int throws_ = 1;
  std::array<Level, kMaxThrows + 1> levels_;  // Only the rows of the board, up to throws_, are ever written.
};

}  // namespace curling
