// These functions find the line at which a call first handles a throw against the rules.
#pragma once

#include "features/your_code/leads/tries.h"

namespace curling {

// The program makes no call for this throw from the calls' cell, or does not notice that it wins. Without calls, the
// throw is a first one that is made outside the recursive function.
std::optional<Lead> leadForMissedThrow(const Evidence& evidence, const Tries& tries, std::span<const Call* const> calls,
                                       Dir dir);
// The call is at a cell that no throw reaches.
std::optional<Lead> leadForIllegalCall(const Evidence& evidence, const Tries& tries, const Call& call);
// At this step, the call counts a win that the rules do not give it.
std::optional<Lead> leadForFalseWin(const Evidence& evidence, const Tries& tries, const Call& call, Id step);

}  // namespace curling
