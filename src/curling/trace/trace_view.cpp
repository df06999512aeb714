#include "curling/trace/trace_view.h"

namespace curling {

TraceView TraceView::at(Step step) const {
  TraceView other = *this;
  other.step_ = std::clamp<Step>(step, 0, horizon_);
  return other;
}

std::optional<Moment> TraceView::bestGoal() const {
  std::optional<Step> found;
  for (const Improvement& improvement : trace_->improvements()) {
    if (improvement.step <= step_) found = improvement.step;
  }
  return found ? std::optional(trace_->momentAt(*found)) : std::nullopt;
}

std::optional<Route> TraceView::bestRoute() const {
  const std::optional<Moment> goal = bestGoal();
  return goal ? std::optional(goal->path.route()) : std::nullopt;
}

std::vector<NodeId> TraceView::roots() const {
  std::vector<NodeId> roots = trace_->roots();
  std::erase_if(roots, [&](NodeId root) { return !sees(root); });
  return roots;
}

Children TraceView::children(NodeId id) const {
  if (whole() != nullptr) return trace_->children(id);
  Children seen;
  for (const Children::Child child : trace_->children(id)) {
    if (sees(child.id)) seen.add(child);
  }
  return seen;
}

std::optional<NodeId> TraceView::findNode(const NodePath& path) const {
  const std::optional<NodeId> id = trace_->findNode(path);
  return id && sees(*id) ? id : std::nullopt;
}

std::int64_t TraceView::nodesSoFar() const {
  std::int64_t nodes = 0;
  for (const NodeId root : TraceView(*trace_, step_, Ahead::Hidden).roots()) nodes += 1 + subtree(root).nodesBelow;
  return nodes;
}

}  // namespace curling
