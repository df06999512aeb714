// These sentences are about a search that has a queue. Its entries stand where the calls of a recursion would.
#pragma once

#include "features/your_code/replay/replay.h"

namespace curling {

std::string entrySentence(const Call& entry);
// The fault must be about the board, a move, or a throw that is not made.
std::string entryFaultText(const Replay& replay, const RunFault& fault);

}  // namespace curling
