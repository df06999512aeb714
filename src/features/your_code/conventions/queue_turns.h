// A search without recursion keeps its waiting entries in a queue. This finds the steps that add and take them.
#pragma once

#include "features/your_code/conventions/recorded_lines.h"

namespace curling {

struct QueueTurn {
  enum class Kind : std::uint8_t { Empties, Adds, TakesFirst, TakesLast, GetsTooLong };
  Kind kind = Kind::Empties;
  Id step = 0;
  std::vector<PlaceValue> entry;  // These hold the entry that is taken.
};

// The name is one that queueNameIn() has given for the same program. There is one turn for each entry that is added.
std::vector<QueueTurn> queueTurnsIn(const RecordedLines& lines, std::string_view name);
// This names the program's queue, and is empty if there is none.
std::string queueNameIn(const RecordedLines& lines);

}  // namespace curling
