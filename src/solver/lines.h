// A board's rows and columns as bit masks.
#pragma once

#include <bit>

#include "puzzle/grid.h"

namespace curling {

using Line = std::uint64_t;
using Lines = std::array<Line, kMaxSide>;

constexpr Line bitAt(int at) { return Line{1} << at; }
constexpr Line bitsBelow(int at) { return bitAt(at) - 1; }
constexpr int highestBit(Line line) { return kMaxSide - 1 - std::countl_zero(line); }
constexpr bool holds(const Lines& rows, Cell cell) { return ((rows[cell.row] >> cell.col) & 1U) != 0; }

}  // namespace curling
