#include "curling/trace/places.h"

namespace curling {

Place placeAt(const Trace& trace, Step step) {
  const Moment moment = trace.momentAt(step);
  return moment.event ? Place{moment.path, kindOf(moment.event->action)} : Place::start();
}

std::optional<Step> stepOf(const Trace& trace, const Place& place) {
  if (place.path.length == 0) return place == Place::end() ? trace.steps() : 0;
  const std::optional<NodeId> id = trace.findNode(place.path);
  if (!id) return std::nullopt;
  // A node has at most a push, a landing and a cut, in a row, and a restore after its subtree.
  const Node node = trace.node(*id);
  for (const Step step : {node.begin + 1, std::min(node.begin + 2, node.decided), node.decided, node.end}) {
    if (placeAt(trace, step) == place) return step;
  }
  return std::nullopt;
}

Step nearestStep(const Trace& trace, const Place& place) {
  if (const std::optional<Step> step = stepOf(trace, place)) return *step;
  for (int length = place.path.length; length > 0; --length) {
    for (const NodeId root : trace.roots()) {
      Place candidate{place.path.prefix(length), place.kind};
      candidate.path.round = trace.pathTo(root).round;
      const std::optional<NodeId> id = trace.findNode(candidate.path);
      if (!id) continue;
      const std::optional<Step> step = length == place.path.length ? stepOf(trace, candidate) : std::nullopt;
      return step.value_or(trace.node(*id).decided);
    }
  }
  return 0;
}

bool isCountedUpTo(const Trace& trace, const Place& place) {
  if (!trace.counting() || place == Place::start()) return true;
  if (place == Place::end()) return false;
  if (trace.options().has(Switch::Deepening)) return stepOf(trace, place).has_value();  // A later round may get nearer.
  Place inItsRound = place;
  inItsRound.path.round = 0;
  return compare(inItsRound, placeAt(trace, trace.steps()), trace.options()) < 0;
}

}  // namespace curling
