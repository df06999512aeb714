// A program adds one step to the row and another to the column. This finds a line that treats the two differently.
#pragma once

#include "features/your_code/leads/evidence.h"

namespace curling {

// Only the lines of these steps are considered.
std::optional<Lead> leadForUnevenSteps(const Evidence& evidence, const Steps& steps);

}  // namespace curling
