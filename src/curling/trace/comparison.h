// These functions compare two traces of one board.
#pragma once

#include "curling/trace/trace.h"
#include "general/base/progress.h"

namespace curling {

// This tells whether places come in the same order in both traces, so that they can step together by place.
bool stepsByPlace(const Trace& a, const Trace& b);

struct Agreement {
  enum class Then : std::uint8_t {
    TheyDiffer,  // The next events differ, or only one trace has a next event.
    BothEnd,
    Unknown,      // One search was halted there.
    NotYetKnown,  // One search is still being counted, or the two are still being compared.
  };
  Step events = 0;  // This many events, from the first, are the same in both traces.
  Then then = Then::NotYetKnown;

  std::optional<Step> firstDifference() const {
    return then == Then::TheyDiffer ? std::optional(events + 1) : std::nullopt;
  }
  bool operator==(const Agreement&) const = default;
};
// The first `known` events are already known to be the same.
Agreement agreementOf(const Trace& a, const Trace& b, Step known = 0, Progress* progress = nullptr);

// This returns the step of `follower` that matches a step of `leader`. If they step by place, it is the last step at or
// before that place. Otherwise it is the step with the same number.
Step matchingStep(const Trace& leader, Step step, const Trace& follower);

// This tells which search's event comes first. The result is equal if both searches have that event.
std::strong_ordering compareSteps(const Trace& a, Step stepA, const Trace& b, Step stepB);

}  // namespace curling
