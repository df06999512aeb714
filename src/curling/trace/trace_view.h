// A TraceView shows a trace at one step. Its horizon is the last step that may be seen. Scenes and panels get only a
// view, so they cannot tell what lies past the horizon.
#pragma once

#include "curling/trace/trace.h"

namespace curling {

class TraceView {
 public:
  enum class Ahead : std::uint8_t { Shown, Hidden };

  TraceView(const Trace& trace, Step step, Ahead ahead = Ahead::Shown)
      : trace_(&trace), step_(step), horizon_(ahead == Ahead::Shown ? trace.steps() : step) {
    assert(step >= 0 && step <= trace.steps());
  }
  // This returns a view of another step, with the same horizon. The step is clamped to the horizon.
  TraceView at(Step step) const;
  TraceView within(Effort& effort) const {
    TraceView other = *this;
    other.effort_ = &effort;
    return other;
  }

  const Board& board() const { return trace_->board(); }
  const SearchOptions& options() const { return trace_->options(); }
  const Estimate& estimate() const { return trace_->estimate(); }
  Step step() const { return step_; }
  Step horizon() const { return horizon_; }
  // This is null unless the end is within the horizon.
  const WholeSearch* whole() const { return horizon_ == trace_->steps() ? &trace_->whole() : nullptr; }
  // While this is true, the search has no end yet, and the horizon and whole() cover only what has been counted.
  bool counting() const { return trace_->counting(); }
  bool atEnd() const { return step_ == trace_->steps() && !counting(); }

  // These describe the view's step.
  Moment moment() const { return trace_->momentAt(step_); }
  Counts counts() const { return trace_->countsAt(step_); }
  Heat heat() const { return trace_->heatAt(step_); }
  Answer best() const { return trace_->bestAt(step_); }
  std::optional<Moment> bestGoal() const;
  std::optional<Route> bestRoute() const;
  int deepest() const { return trace_->deepestAt(step_); }
  std::int64_t nodesSoFar() const;  // This includes the roots.
  Subtree subtree(NodeId id) const { return trace_->subtreeAt(id, step_); }
  Census census(NodeId first, NodeId last) const { return trace_->censusAt(first, last, step_); }
  Census census() const { return census(trace_->roots().front(), trace_->roots().back()); }
  std::int64_t held() const { return trace_->heldAt(step_); }
  std::int64_t peak() const { return trace_->peakAt(step_); }
  NodeId queued(std::int64_t index) const { return trace_->queuedAt(step_, index); }

  // These describe the horizon. They give the nodes that have begun by then, as they are then.
  std::vector<NodeId> roots() const;
  Children children(NodeId id) const;
  bool opens(NodeId id) const { return effort_ == nullptr || trace_->opens(id, *effort_); }
  std::optional<NodeId> findNode(const NodePath& path) const;
  Node node(NodeId id) const { return trace_->node(id).asOf(horizon_); }
  NodePath pathTo(NodeId id) const { return trace_->pathTo(id); }

  std::vector<Stretch> stretches(Step first, Step last, double narrowest) const {
    return trace_->stretches({first, last, narrowest, horizon_, effort_});
  }

 private:
  bool sees(NodeId id) const { return id == trace_->roots().front() || trace_->node(id).begin < horizon_; }

  const Trace* trace_;
  Step step_;
  Step horizon_;
  Effort* effort_ = nullptr;
};

}  // namespace curling
