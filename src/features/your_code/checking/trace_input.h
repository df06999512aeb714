// This traces a program on one board of an input.
#pragma once

#include "features/your_code/checking/candidate.h"

namespace curling {

// The default is the first board that the program gets wrong. Earlier boards stay in the input only if they matter.
// This throws std::runtime_error if the program cannot be built or started.
Run traceInput(Candidate& candidate, const Boards& input, std::optional<std::size_t> board, const ProcessLimits& limits,
               const Waiter& waiter);

}  // namespace curling
