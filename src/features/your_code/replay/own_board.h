// These functions compare a program's own array with the board that its route leaves.
#pragma once

#include "features/your_code/replay/calls.h"

namespace curling {

// All of these need a run that has its array, and a step from 1.

// There is no result if the array has no such cell.
std::optional<std::int64_t> ownValue(const Calls& calls, Step step, Cell cell);
bool ownsBlock(const Calls& calls, Step step, Cell cell);
// This returns the cells that have a block in only one of the array and the board.
std::vector<Cell> differencesAt(const Calls& calls, Step step);
// This says whether a difference at a return is still there when the next call begins, if there is a next call.
std::optional<bool> lastsUntilNextCall(const Calls& calls, Step step, Cell cell);

}  // namespace curling
