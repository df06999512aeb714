// A followed run, for a terminal and for other programs.
#pragma once

#include "features/your_code/replay/replay.h"

namespace curling {

// The first fault with its source line, or why there is none to show.
std::string findingsText(const Replay& replay);
// The board, both answers, the calls that lead to the fault, and then those findings.
std::string runReport(const Replay& replay);
std::string runJson(const Replay& replay);

}  // namespace curling
