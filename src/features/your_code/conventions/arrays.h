// An ArrayReading says where each cell of the board lies in a program's grid. It is found by matching the contents.
#pragma once

#include "features/your_code/conventions/probes.h"

namespace curling {

struct ArrayReading {
  OwnArray array;
  bool transposed = false;
  Cell offset;
  // This is the length of a flat array's rows. With `strideGrows`, the length of the board's rows is added to it.
  std::optional<int> stride;
  bool strideGrows = false;

  Cell cellOffset() const { return transposed ? Cell{offset.col, offset.row} : offset; }

  RawNumber valueAt(const RawGrid& grid, Size size, Cell cell) const;
  // This gives the cell for two subscripts, or for the one subscript of a flat array. The cell may be off the board.
  std::optional<Cell> cellAt(std::int64_t first, std::optional<std::int64_t> second, Size size) const;
  std::vector<ChangedCell> changesIn(const RawGrid& grid, const Board& board) const;
};

// This returns the grids that hold each probe's board at the first call.
std::vector<ArrayReading> matchingArrays(std::span<const BoardLog> probes);
// If no grid matches, this finds one that has the first numbers of each probe in a row, but read the rest wrongly.
std::optional<ArrayReading> misreadArray(std::span<const BoardLog> probes);
// This returns the board as such a program has read it.
Board boardAsRead(const BoardLog& probe, const ArrayReading& reading);

}  // namespace curling
