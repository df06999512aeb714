#include "curling/trace/trace.h"

namespace curling {
namespace {

std::int64_t lastReached(const std::vector<Step>& firstSteps, Step step) {
  return std::ranges::upper_bound(firstSteps, step) - firstSteps.begin() - 1;
}

}  // namespace

Answer Trace::bestAt(Step step) const {
  Answer best;
  for (const Improvement& improvement : facts_.improvements) {
    if (improvement.step <= step) best = improvement.best;
  }
  return best;
}

int Trace::deepestAt(Step step) const { return static_cast<int>(lastReached(facts_.firstStepAtDepth, step)); }

std::optional<Step> Trace::firstStepAt(int depth) const {
  const std::vector<Step>& firsts = facts_.firstStepAtDepth;
  return depth >= 0 && depth < std::ssize(firsts) ? std::optional(firsts[depth]) : std::nullopt;
}

std::int64_t Trace::heldAt(Step step) const {
  return step == steps() && whole().ending == Ending::Finished ? 0 : momentAt(step).path.length;
}

std::int64_t Trace::peakAt(Step step) const {
  return lastReached(options_.breadthFirst() ? facts_.firstStepWithQueue : facts_.firstStepAtDepth, step);
}

NodePath Trace::pathOfRoot(std::size_t index) const {
  return {options_.has(Switch::Deepening) ? static_cast<int>(index) + 1 : 0};
}

std::optional<NodeId> Trace::findNode(const NodePath& path) const {
  const std::size_t root = std::max(path.round - 1, 0);
  if (root >= roots().size() || pathOfRoot(root).round != path.round) return std::nullopt;
  std::optional<NodeId> id = roots()[root];
  for (int index = 0; id && index < path.length; ++index) id = children(*id).towards(path.at(index));
  return id;
}

void Trace::addEvent(Moment& moment, Action action, NodeNumber firstSeen) const {
  assert(moment.step >= 1 && moment.step <= steps() && std::ssize(moment.legs) == moment.path.length);
  const Leg& leg = moment.legs.back();
  moment.event = Event{.action = action,
                       .dir = leg.dir,
                       .round = moment.path.round,
                       .depth = moment.path.length,
                       .from = leg.from,
                       .to = leg.to,
                       .best = bestAt(moment.step - 1).value_or(kNoBest),
                       .estimate = action == Action::Estimate ? estimate_.from(leg.to) : 0,
                       .firstSeen = action == Action::Seen ? firstSeen : 0};
  moment.stone = stoneAfter(*moment.event);
  moment.best = bestAt(moment.step);
}

}  // namespace curling
