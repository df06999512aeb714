// This finds the variable through which an earlier board changes the answer for the last one.
#pragma once

#include "features/your_code/conventions/recorded_lines.h"

namespace curling {

// In each recording, the work on the board goes on from this step, at the same place in the program.
struct BoardWork {
  RecordedLines lines;
  Id first = 0;
};

// The two recordings are read side by side, until a line acts differently. The lead names the variable that this line
// reads, and that has differed from the beginning.
std::optional<Lead> leadForLeftOver(const BoardWork& afterOthers, const BoardWork& alone);

}  // namespace curling
