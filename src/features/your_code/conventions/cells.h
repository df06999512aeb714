// A CellReading says which of a program's numbers are the stone's cell, and which calls stand for a throw's end.
#pragma once

#include "features/your_code/conventions/probes.h"

namespace curling {

struct CellReading {
  // At the block that a throw hits, a call either steps back or, by mistake, goes on from there.
  enum class Spot : std::uint8_t { Stop, Block, StaysOnBlock };

  std::string function;
  std::string row;
  std::string col;
  Cell offset;
  Spot spot = Spot::Stop;
  bool cellByCell = false;  // The function makes one recursive call for each cell.
  bool firstThrowOutside = false;
};

// This returns the reading that explains the calls best, if it does so well enough to be trusted. `offset` is that of
// the program's array, if the array has been found.
std::optional<CellReading> findCellReading(std::span<const BoardLog> probes, bool right, std::optional<Cell> offset);

// A KeptEvent is a call that stands for the start or for a throw's end, or the return from such a call.
struct KeptEvent {
  std::size_t index = 0;  // This is the event's index in the log.
  std::optional<Cell> call;
};
std::vector<KeptEvent> keptEvents(const BoardLog& boardLog, const CellReading& reading);

}  // namespace curling
