#pragma once

#include "curling/puzzle/board.h"

namespace curling {

// An Estimate is a lower bound on the throws that are still needed from each cell. It counts the fewest throws if the
// stone could slide through blocks and stop before any block. Removing a block only removes places where the stone can
// stop, so the bound holds throughout a search.
class Estimate {
 public:
  static constexpr int kUnreachable = 99;

  explicit Estimate(const Board& board);
  int from(Cell cell) const { return throws_[size_.indexOf(cell)]; }

 private:
  Size size_;
  std::vector<std::uint8_t> throws_;
};

}  // namespace curling
