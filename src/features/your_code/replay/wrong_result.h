// This judges the values that the calls return, in a program whose search returns its answer.
#pragma once

#include "features/your_code/replay/fault.h"

namespace curling {

// This says whether the program prints what its one outermost call returns.
bool printsItsResult(const Calls& calls);
// The calls follow this shortest route. This finds the deepest of them that returns something else than its length.
std::optional<RunFault> resultLostAlong(const Calls& calls, const NodePath& route);
// The outermost call returns too little. This finds the call below it in which that value arises.
std::optional<RunFault> originOfLowResult(const Calls& calls);

}  // namespace curling
