// These functions report a traced run, for a terminal and for other programs.
#pragma once

#include "features/your_code/replay/replay.h"

namespace curling {

// This gives the first fault with its source line, or says why there is none to show.
std::string findingsText(const Replay& replay);
// The report has the board, both answers, the calls that lead to the fault, and then the findings.
std::string runReport(const Replay& replay);
std::string runJson(const Replay& replay);

}  // namespace curling
