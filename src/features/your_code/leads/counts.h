// These functions follow the variables that count the throws.
#pragma once

#include "features/your_code/leads/evidence.h"

namespace curling {

// This returns the last of the call's own steps, up to `last`, that changes the variable.
std::optional<Id> lastChangeBy(const Evidence& evidence, const Call* call, std::string_view name, Id last);
Lead leadForSetting(const Evidence& evidence, Id step, const std::string& name);
// The line uses a count of the throws. This finds the first throw on the way to the call that the count gets wrong.
std::optional<Lead> leadForMiscount(const Evidence& evidence, const Call& call, Id line);
// The symptom's line ends the call because no throws are left. This finds the first call, if that was given fewer than
// the limit.
std::optional<Lead> leadForShortAllowance(const Evidence& evidence, const Call& call, const Lead& symptom);
// The winner has made more throws than it may. This finds the test of its count that should have stopped it.
std::optional<Lead> leadForLimit(const Evidence& evidence, const Call& winner,
                                 Lead::Kind kind = Lead::Kind::PassesLimit);

}  // namespace curling
