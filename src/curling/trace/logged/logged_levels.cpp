// This file computes from a logged trace's levels the nodes of each fate at each level, and the queue.
#include "curling/trace/logged/logged_trace.h"

namespace curling {

std::array<LoggedTrace::Index, kMaxDepth + 1> LoggedTrace::frontierOf(NodeId id, Edge edge) const {
  const Address own = addressOf(id);
  std::array<Index, kMaxDepth + 1> frontier{};
  frontier[own.depth] = own.index + (edge == Edge::After ? 1 : 0);
  for (Address address = own; address.depth > 0;) {
    address = {address.depth - 1, at(address).parent};
    frontier[address.depth] = address.index + 1;
  }
  for (int depth = own.depth; depth < kMaxDepth; ++depth) frontier[depth + 1] = at({depth, frontier[depth]}).firstChild;
  return frontier;
}

Census LoggedTrace::censusAt(NodeId first, NodeId last, Step step) const {
  const auto lowest = frontierOf(first, Edge::Before);
  const auto highest = frontierOf(last, Edge::After);
  Census census;
  for (int depth = 1, deepest = deepestAt(step); depth <= deepest; ++depth) {
    const Level& level = levels_[depth];
    const auto nodes = level.nodes.begin();
    auto end = static_cast<Index>(
        std::ranges::lower_bound(nodes + lowest[depth], nodes + highest[depth], step, {}, &LoggedNode::begin) - nodes);
    if (end == lowest[depth]) continue;
    --end;
    const Action latest = node(idOf({depth, end})).asOf(step).outcome;
    std::int64_t rest = end - lowest[depth];
    for (const auto& [fate, list] :
         {std::pair{Fate::Searched, &level.searched}, {Fate::Cut, &level.cut}, {Fate::Goal, &level.goals}}) {
      census[depth][fate] = std::ranges::lower_bound(*list, end) - std::ranges::lower_bound(*list, lowest[depth]);
      rest -= census[depth][fate];
    }
    census[depth][Fate::DeadEnd] = rest;
    ++census[depth][fateOf(latest)];
  }
  return census;
}

std::int64_t LoggedTrace::takenAt(Step step) const {
  if (step == 0) return 0;
  const LoggedEvent& event = events_[step - 1];
  std::size_t before = event.node;
  for (int depth = 1; depth < event.depth; ++depth) before += levels_[depth].nodes.size() - 1;
  return static_cast<std::int64_t>(before / kDirs.size()) + 1;
}

std::int64_t LoggedTrace::heldAt(Step step) const {
  if (!options().breadthFirst()) return Trace::heldAt(step);
  if (step == 0) return 1;
  const LoggedEvent& event = events_[step - 1];
  std::int64_t queued = 1;
  for (int depth = 1; depth < event.depth; ++depth) queued += std::ssize(levels_[depth].searched);
  const std::vector<Index>& here = levels_[event.depth].searched;
  queued += std::ranges::lower_bound(here, event.node + (event.action == Action::Hit ? 1 : 0)) - here.begin();
  return queued - takenAt(step);
}

NodeId LoggedTrace::queuedAt(Step step, std::int64_t index) const {
  assert(options().breadthFirst() && index >= 0 && index < heldAt(step));
  index += takenAt(step) - 1;
  if (index < 0) return roots().front();
  int depth = 1;
  for (; index >= std::ssize(levels_[depth].searched); ++depth) index -= std::ssize(levels_[depth].searched);
  return idOf({depth, levels_[depth].searched[index]});
}

}  // namespace curling
