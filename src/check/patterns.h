#pragma once

#include "check/trial.h"

namespace curling {

// What all the wrongly answered boards have in common, where chance is no likely reason. The most telling first.
std::vector<std::string> patternsIn(const std::vector<Trial>& trials);

}  // namespace curling
