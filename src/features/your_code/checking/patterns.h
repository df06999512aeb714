#pragma once

#include "features/your_code/checking/trial.h"

namespace curling {

// What all the wrongly answered boards have in common, with its counts, where chance is no likely reason and more
// boards that were chosen to refute it do not. The most telling first.
std::vector<std::string> patternsIn(const std::vector<Trial>& trials, const TryBoards& tryBoards, std::uint64_t seed);

}  // namespace curling
