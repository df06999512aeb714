// This file represents a board's rows and columns as bit masks.
#pragma once

#include <bit>

#include "curling/puzzle/grid.h"

namespace curling {

using Line = std::uint64_t;
using Lines = std::array<Line, kMaxSide>;

constexpr Line bitAt(int at) { return Line{1} << at; }
constexpr Line bitsBelow(int at) { return bitAt(at) - 1; }
constexpr int highestBit(Line line) { return kMaxSide - 1 - std::countl_zero(line); }
constexpr bool holds(const Lines& rows, Cell cell) { return ((rows[cell.row] >> cell.col) & 1U) != 0; }

// This swaps smaller and smaller squares across the diagonal. Only the first `side` rows and columns may have bits.
inline Lines transposed(Lines lines, int side) {
  const auto size = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side)));
  for (int half = size / 2; half > 0; half /= 2) {
    const Line lowHalves = ~Line{0} / (bitAt(half) + 1);
    for (int first = 0; first < size; first += 2 * half) {
      for (int row = first; row < first + half; ++row) {
        const Line differing = ((lines[row] >> half) ^ lines[row + half]) & lowHalves;
        lines[row] ^= differing << half;
        lines[row + half] ^= differing;
      }
    }
  }
  return lines;
}

}  // namespace curling
