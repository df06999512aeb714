// These functions convert between steps and places. A place is valid in any search of a board.
#pragma once

#include "curling/trace/trace.h"

namespace curling {

Place placeAt(const Trace& trace, Step step);
std::optional<Step> stepOf(const Trace& trace, const Place& place);
// This returns the step of the place, or else of the deepest node on the way to it, in the round that gets furthest.
Step nearestStep(const Trace& trace, const Place& place);
// This tells whether enough has been counted that further counting would not change that step.
bool isCountedUpTo(const Trace& trace, const Place& place);

}  // namespace curling
