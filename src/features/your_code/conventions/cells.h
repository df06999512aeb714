// Which of a program's numbers are the stone's cell, and which of its calls stand for a throw's end.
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
  bool cellByCell = false;  // It recurses once a cell.
  bool firstThrowOutside = false;
};

// The reading that explains the calls best, if it does so well enough to be trusted. `offset` is that of the program's
// array, if it has been found.
std::optional<CellReading> findCellReading(std::span<const BoardLog> probes, bool right, std::optional<Cell> offset);

// A call that stands for the start or for a throw's end, or its return.
struct KeptEvent {
  std::size_t index = 0;  // In the log.
  std::optional<Cell> call;
};
std::vector<KeptEvent> keptEvents(const BoardLog& boardLog, const CellReading& reading);

}  // namespace curling
