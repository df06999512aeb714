#pragma once

#include "features/your_code/checking/trial.h"

namespace curling {

// This describes, with counts, what all the wrongly answered boards have in common. A pattern is given only if chance
// is an unlikely cause and extra boards, chosen to refute it, do not. The most informative pattern comes first.
std::vector<std::string> patternsIn(const std::vector<Trial>& trials, const TryBoards& tryBoards, std::uint64_t seed);

}  // namespace curling
