// Each try should begin from the same values, apart from the direction and the best answer so far. These functions find
// a variable that an earlier try of the same call has left changed.
#pragma once

#include "features/your_code/leads/tries.h"

namespace curling {

// This returns the steps after `earliest` that gave a value to what the look depends on. The last comes first.
Steps originsOf(const Evidence& evidence, const Look& look, Id earliest);
// This considers the variables that the try's first look depends on, and those that the step reads.
std::optional<Lead> leadForCarriedValue(const Evidence& evidence, const Try& tried, Id step);
// This considers the count of the throws, in the call and in those that led to it, up to the step.
std::optional<Lead> leadForCarriedCount(const Evidence& evidence, const Tries& tries, const Call& last, Id step);

}  // namespace curling
