// Where in a program's grid each cell of the board lies, found by matching its contents.
#pragma once

#include "features/your_code/conventions/probes.h"

namespace curling {

struct ArrayReading {
  OwnArray array;
  bool transposed = false;
  Cell offset;
  // A flat array's rows are this long, and as long as the board's on top of that if they grow with it.
  std::optional<int> stride;
  bool strideGrows = false;

  Cell cellOffset() const { return transposed ? Cell{offset.col, offset.row} : offset; }

  RawNumber valueAt(const RawGrid& grid, Size size, Cell cell) const;
  std::vector<ChangedCell> changesIn(const RawGrid& grid, const Board& board) const;
};

// The grids that hold each probe at the first call.
std::vector<ArrayReading> matchingArrays(std::span<const BoardLog> probes);
// Where there is none: a grid that has the first numbers of each in a row, but went wrong in reading the rest.
std::optional<ArrayReading> misreadArray(std::span<const BoardLog> probes);
// The board that such a program goes by.
Board boardAsRead(const BoardLog& probe, const ArrayReading& reading);

}  // namespace curling
