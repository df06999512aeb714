// This file defines what a trace tells about a node of its tree. Each kind of trace stores nodes in its own way.
#pragma once

#include "curling/search/event.h"

namespace curling {

// A NodeId has a meaning only for the trace that returned it.
enum class NodeId : std::uint64_t {};

// A Node is one direction that was tried. A root has depth 0, has no events of its own, and rests on the start.
//
//   step  3     4    5     6     7        A node with one child, which slides off, has
//         push  hit  push  out   restore  begin 2, decided 4 and end 7. The child has 4, 6 and 6.
struct Node {
  Dir dir = Dir::Left;
  int depth = 0;
  Cell to;
  Action outcome = Action::Hit;  // This is its last event before any child or restore. Hit means that it is not cut.
  Step begin = 0;                // This is the step before its first event.
  Step decided = 0;              // This is the step of its outcome.
  Step end = 0;  // All events after `begin` up to this step are in its subtree. Breadth first, more come later.
  std::optional<NodeId> firstVisit;  // For Action::Seen, this is the node that was searched first.

  bool isRoot() const { return depth == 0; }
  bool searched() const { return outcome == Action::Hit; }
  // This returns what is known of the node at a step. The node must have begun by then.
  Node asOf(Step step) const {
    assert(step > begin || isRoot());
    Node known = *this;
    known.end = std::min(end, step);
    if (step >= decided) return known;
    known.outcome = step == begin + 1 ? Action::Push : Action::Hit;
    known.decided = step;
    known.firstVisit.reset();
    return known;
  }
};

// A Subtree summarises a node and its descendants, up to some step.
struct Subtree {
  std::int64_t nodesBelow = 0;
  Step events = 0;
  int deepest = 0;
  Answer best;
  bool operator==(const Subtree&) const = default;
};

// The children are in the order in which they were tried.
class Children {
 public:
  struct Child {
    NodeId id{};
    Dir dir = Dir::Left;
  };

  void add(Child child) {
    assert(count_ < children_.size());
    children_[count_++] = child;
  }
  const Child* begin() const { return children_.data(); }
  const Child* end() const { return children_.data() + count_; }
  bool empty() const { return count_ == 0; }
  std::optional<NodeId> towards(Dir dir) const {
    const Child* const found = std::ranges::find(*this, dir, &Child::dir);
    return found == end() ? std::nullopt : std::optional(found->id);
  }

 private:
  std::array<Child, kDirs.size()> children_;
  std::size_t count_ = 0;
};

using DepthSet = std::uint32_t;  // Bit d stands for depth d.
constexpr DepthSet depthsFrom(int first, int last) { return (~0U << first) & (~0U >> (31 - last)); }
static_assert(depthsFrom(2, 4) == 0b11100 && depthsFrom(31, 31) == 1U << 31U);

}  // namespace curling
