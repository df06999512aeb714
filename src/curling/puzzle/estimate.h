#pragma once

#include "curling/puzzle/board.h"

namespace curling {

// A lower bound on the throws still needed from each cell: the fewest if the stone could slide through blocks and
// stop before whichever block it liked. Removing blocks only takes stops away, so it holds throughout a search.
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
