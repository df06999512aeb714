#include "search/comparison.h"

#include <algorithm>
#include <ranges>

#include "search/moment.h"

namespace curling {

bool stepsByPlace(const SearchOptions& a, const SearchOptions& b) {
  return a.order == b.order && a.has(Switch::Deepening) == b.has(Switch::Deepening);
}

std::optional<Step> firstDifference(const Recording& a, const Recording& b) {
  const auto sameNode = [&](NodeId id) {
    const Node& x = a.node(id);
    const Node& y = b.node(id);
    return x.outcome() == y.outcome() && x.dir() == y.dir() && x.depth() == y.depth() && x.stop() == y.stop() &&
           a.begin(id) == b.begin(id);
  };
  NodeId same = 1;
  while (same < std::min(a.nodeCount(), b.nodeCount()) && sameNode(same)) ++same;

  const auto eventAt = [](const Recording& recording, Step step) {
    Event event = momentAt(recording, step).event.value_or(Event{});
    event.round = std::max(event.round, 1);             // A search without rounds has only its first.
    if (event.action == Action::Push) event.stop = {};  // Where it ends is not known yet.
    return event;
  };
  const Step shared = std::min(a.steps(), b.steps());
  for (Step step = a.begin(same - 1) + 1; step <= shared; ++step) {
    if (eventAt(a, step) != eventAt(b, step)) return step;
  }
  return a.steps() == b.steps() ? std::nullopt : std::optional(shared + 1);
}

std::strong_ordering compareSteps(const Recording& a, Step stepA, const Recording& b, Step stepB) {
  if (!stepsByPlace(a.options(), b.options()) || stepA == 0 || stepB == 0) return stepA <=> stepB;
  return compare(placeAt(a, stepA), placeAt(b, stepB), a.options().order);
}

Step matchingStep(const Recording& leader, Step step, const Recording& follower) {
  const auto steps = std::views::iota(1, static_cast<int>(follower.steps()) + 1);
  const auto reached = [&](Step candidate) { return compareSteps(follower, candidate, leader, step) <= 0; };
  return std::ranges::partition_point(steps, reached) - steps.begin();
}

}  // namespace curling
