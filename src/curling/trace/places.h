// From steps to places, which hold in any search of a board, and back.
#pragma once

#include "curling/trace/trace.h"

namespace curling {

Place placeAt(const Trace& trace, Step step);
std::optional<Step> stepOf(const Trace& trace, const Place& place);
// The place itself, or else the deepest node on the way to it, in whichever round gets furthest.
Step nearestStep(const Trace& trace, const Place& place);
// Whether so much has been counted that more would not change that step.
bool isCountedUpTo(const Trace& trace, const Place& place);

}  // namespace curling
