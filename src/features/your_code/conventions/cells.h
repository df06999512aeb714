// A CellReading says which of a program's numbers are the stone's cell, and which calls stand for a throw's end.
#pragma once

#include "features/your_code/conventions/arrays.h"

namespace curling {

struct CellReading {
  // At the block that a throw hits, a call either steps back or, by mistake, goes on from there.
  enum class Spot : std::uint8_t { Stop, Block, StaysOnBlock };

  std::string function;
  std::string row;
  std::string col;
  Cell offset;
  // If one number holds the whole cell, `row` and `col` both name it, and it is an index into such an array.
  std::optional<ArrayReading> packing;
  Spot spot = Spot::Stop;
  bool cellByCell = false;  // The function makes one recursive call for each cell.
  bool firstThrowOutside = false;
};

// This returns the reading that explains the calls best, if it does so well enough to be trusted. `array` is the
// program's board, if that has been found.
std::optional<CellReading> findCellReading(std::span<const BoardLog> probes, bool right,
                                           const std::optional<ArrayReading>& array);

// A KeptEvent is a call that stands for the start or for a throw's end, or the return from such a call.
struct KeptEvent {
  std::size_t index = 0;  // This is the event's index in the log.
  std::optional<Cell> call;
  int parent = 0;  // This is the number of the entry that added this one to a queue.
};
// The calls go no deeper than kDeepestCall. A queue has no returns, and its entries come in the order of their turns.
std::vector<KeptEvent> shownEvents(const BoardLog& boardLog, const CellReading& reading);

}  // namespace curling
