// A program that runs out of time while it writes to standard error may be correct and only slowed by its debug output,
// or it may be in an infinite loop. The amount that it writes tells the two apart.
#pragma once

#include <optional>

#include "features/your_code/checking/trial.h"

namespace curling {

// This runs the boards, the lightest first, for about as long as the budget allows. It returns the first run that fails
// for a reason other than slowness. `timedOut` is a run on all the boards, if there was one.
std::optional<Trial> failureBehindChatter(Boards boards, const std::optional<Trial>& timedOut, const TryBoards& run,
                                          Seconds budget);

}  // namespace curling
