#include "curling/puzzle/estimate.h"

#include <algorithm>

namespace curling {

Estimate::Estimate(const Board& board) : size_(board.size()), throws_(size_.area(), kUnreachable) {
  std::vector<Cell> reached{board.goal()};
  throws_[size_.indexOf(board.goal())] = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Cell to = reached[next];
    const int throws = std::min(from(to) + 1, kUnreachable - 1);
    for (const Dir dir : kDirs) {
      if (to != board.goal() && !board.hasBlock(neighbour(to, dir))) continue;
      const Dir back = opposite(dir);
      for (Cell cell = neighbour(to, back); size_.contains(cell); cell = neighbour(cell, back)) {
        if (from(cell) != kUnreachable) continue;
        throws_[size_.indexOf(cell)] = static_cast<std::uint8_t>(throws);
        reached.push_back(cell);
      }
    }
  }
}

}  // namespace curling
