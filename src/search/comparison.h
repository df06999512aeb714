// Two recorded searches of one board, side by side.
#pragma once

#include "search/recording.h"

namespace curling {

// Whether places come in the same order in both, so that they can step together by place.
bool stepsByPlace(const SearchOptions& a, const SearchOptions& b);

// The first step whose event differs, or that only one of them has. Nothing if the searches are the same.
std::optional<Step> firstDifference(const Recording& a, const Recording& b);

// The step of `follower` that goes with a step of `leader`: the last at or before its place, or the same number.
Step matchingStep(const Recording& leader, Step step, const Recording& follower);

// Which search's next event comes first; equal when both have it.
std::strong_ordering compareSteps(const Recording& a, Step stepA, const Recording& b, Step stepB);

}  // namespace curling
