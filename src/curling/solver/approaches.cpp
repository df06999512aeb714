#include "curling/solver/approaches.h"

namespace curling {

Approaches::Approaches(const Board& board)
    : blocks_(board.blockRows()), outside_(~Line{1} << (board.size().width - 1)) {
  const Cell goal = board.goal();
  Level& last = levels_[1];
  for (int row = 0; row < std::ssize(blocks_); ++row) {
    last.loose[row] = row == goal.row ? ~outside_ : bitAt(goal.col);
    last.open[row] = last.gates[row] = 0;
  }
  for (const Dir dir : kDirs) {
    Cell cell = neighbour(goal, dir);
    for (; board.size().contains(cell) && !board.hasBlock(cell); cell = neighbour(cell, dir)) {
      last.open[cell.row] |= bitAt(cell.col);
    }
    if (board.hasBlock(cell)) last.gates[cell.row] |= bitAt(cell.col);
  }
}

// A throw helps if it stops on an open cell, or breaks a gate and stops on a loose cell. The cells behind each such
// stop become open, up to the first block. That block becomes a gate, and so does a block on the stop itself.
void Approaches::addThrow() {
  const Level& before = levels_[throws_];
  Level& level = levels_[++throws_];
  addRowThrows(before, level);
  addColumnThrows(before, level, -1);
  addColumnThrows(before, level, 1);
}

void Approaches::addRowThrows(const Level& before, Level& level) const {
  for (int row = 0; row < std::ssize(blocks_); ++row) {
    const Line blocks = blocks_[row];
    const Line ice = ~(blocks | outside_);
    Line loose = before.loose[row];
    Line open = before.open[row];
    Line gates = before.gates[row];
    Line rightward = (open & blocks >> 1U) | (loose & gates >> 1U);
    Line leftward = (open & blocks << 1U) | (loose & gates << 1U);
    gates |= (rightward | leftward) & blocks;
    while ((rightward | leftward) != 0) {
      rightward = (rightward & ice) >> 1U;
      leftward = (leftward & ice) << 1U;
      open |= (rightward | leftward) & ice;
      gates |= (rightward | leftward) & blocks;
    }
    const Line looseRightward = loose & blocks >> 1U;
    const Line looseLeftward = loose & blocks << 1U;
    if (looseRightward != 0) loose |= bitsBelow(highestBit(looseRightward));
    if (looseLeftward != 0) loose |= ~Line{1} << std::countr_zero(looseLeftward);
    level.loose[row] = loose;
    level.open[row] = open;
    level.gates[row] = gates;
  }
}

// This sweeps against the direction of the throw. It tracks, for all columns at once, which are behind a helpful stop.
void Approaches::addColumnThrows(const Level& before, Level& level, int towardsBlock) const {
  const int height = static_cast<int>(blocks_.size());
  Line behind = 0;
  Line looselyBehind = 0;
  for (int row = towardsBlock < 0 ? 1 : height - 2; row >= 0 && row < height; row -= towardsBlock) {
    const int next = row + towardsBlock;
    level.open[row] |= behind & ~blocks_[row];
    level.loose[row] |= looselyBehind;
    behind |= (before.open[row] & blocks_[next]) | (before.loose[row] & before.gates[next]);
    level.gates[row] |= behind & blocks_[row];
    behind &= ~blocks_[row];
    looselyBehind |= before.loose[row] & blocks_[next];
  }
}

}  // namespace curling
