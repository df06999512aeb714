// Two traces of one board, side by side.
#pragma once

#include "curling/trace/trace.h"
#include "general/base/progress.h"

namespace curling {

// Whether places come in the same order in both, so that they can step together by place.
bool stepsByPlace(const Trace& a, const Trace& b);

struct Agreement {
  enum class Then : std::uint8_t {
    TheyDiffer,  // In the next event, or in that only one has it.
    BothEnd,
    Unknown,      // One was halted there.
    NotYetKnown,  // One is still being counted, or they are still being compared.
  };
  Step events = 0;  // How many are the same in both, from the first.
  Then then = Then::NotYetKnown;

  std::optional<Step> firstDifference() const {
    return then == Then::TheyDiffer ? std::optional(events + 1) : std::nullopt;
  }
  bool operator==(const Agreement&) const = default;
};
// So many events are already `known` to be the same.
Agreement agreementOf(const Trace& a, const Trace& b, Step known = 0, Progress* progress = nullptr);

// The step of `follower` that goes with a step of `leader`: the last at or before its place, or the same number.
Step matchingStep(const Trace& leader, Step step, const Trace& follower);

// Which search's event comes first; equal when both have it.
std::strong_ordering compareSteps(const Trace& a, Step stepA, const Trace& b, Step stepB);

}  // namespace curling
