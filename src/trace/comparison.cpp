#include "trace/comparison.h"

#include "trace/places.h"

namespace curling {
namespace {

// What the event does, without what only one of two searches may know about it.
auto deedAt(const Trace& trace, Step step) {
  const Event event = trace.momentAt(step).event.value_or(Event{});
  const Cell to = event.action == Action::Push ? Cell{} : event.to;
  return std::tuple{event.action, event.dir, event.depth, std::max(event.round, 1), to};
}

}  // namespace

bool stepsByPlace(const Trace& a, const Trace& b) {
  return a.options().walk == b.options().walk && a.options().order == b.options().order &&
         a.options().has(Switch::Deepening) == b.options().has(Switch::Deepening);
}

Agreement agreementOf(const Trace& a, const Trace& b) {
  const Step shared = std::min(a.steps(), b.steps());
  for (Step step = a.knownToShare(b) + 1; step <= shared; ++step) {
    if (deedAt(a, step) != deedAt(b, step)) return {step - 1, Agreement::Then::TheyDiffer};
  }
  const auto haltsThere = [&](const Trace& trace) {
    return trace.steps() == shared && trace.whole().ending != Ending::Finished;
  };
  if (haltsThere(a) || haltsThere(b)) return {shared, Agreement::Then::Unknown};
  return {shared, a.steps() == b.steps() ? Agreement::Then::BothEnd : Agreement::Then::TheyDiffer};
}

std::strong_ordering compareSteps(const Trace& a, Step stepA, const Trace& b, Step stepB) {
  if (!stepsByPlace(a, b) || stepA == 0 || stepB == 0) return stepA <=> stepB;
  return compare(placeAt(a, stepA), placeAt(b, stepB), a.options());
}

Step matchingStep(const Trace& leader, Step step, const Trace& follower) {
  Step reached = 0;
  for (Step beyond = follower.steps() + 1; beyond - reached > 1;) {
    const Step middle = reached + (beyond - reached) / 2;
    (compareSteps(follower, middle, leader, step) <= 0 ? reached : beyond) = middle;
  }
  return reached;
}

}  // namespace curling
