// A program's own array beside the board that its route leaves.
#pragma once

#include "features/your_code/replay/calls.h"

namespace curling {

// All of these need a run that has its array, and a step from 1.

// Nothing if the array has no such cell.
std::optional<std::int64_t> ownValue(const Calls& calls, Step step, Cell cell);
bool ownsBlock(const Calls& calls, Step step, Cell cell);
// The cells that have a block in only one of the two.
std::vector<Cell> differencesAt(const Calls& calls, Step step);
// Whether one of these, at a return, is still so when the next call begins. Nothing if there is no next call.
std::optional<bool> lastsUntilNextCall(const Calls& calls, Step step, Cell cell);

}  // namespace curling
