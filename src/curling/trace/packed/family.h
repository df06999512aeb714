// A Family is a node's children, each with a summary of its subtree. It is the unit that is kept or searched again.
//
// As bytes, a family is the number of its children, and then for each:
//
//   its direction, outcome and cell, as one number
//   if it was cut as seen:   the node that was searched first
//   if it was searched:      where its own family is kept, plus 1, or 0 if it is not
//                            the outcomes beneath it, by depth and action, as a sparse list
//
// Everything else is computed from those: the steps and numbers of the nodes, their sizes, and the best answer so far.
#pragma once

#include <utility>
#include "curling/search/levels.h"
#include "curling/search/search.h"
#include "curling/trace/node.h"
#include "curling/trace/packed/coding.h"

namespace curling {

using FamilyPlace = std::size_t;  // This is an offset into the bytes of the families that are kept.

// This holds what the search reports about a node.
struct Tried {
  Dir dir = Dir::Left;
  Action outcome = Action::Hit;
  Cell to;
  NodeNumber firstSeen = 0;
  std::optional<FamilyPlace> kept;
};

// `before` and `after` count the outcomes at each depth below the child, before and after its subtree was searched.
void putChild(Bytes& bytes, const Tried& child, std::span<const Counts> before, std::span<const Counts> after);

// A Branch is a node with its subtree. If it was open when the search was halted, it ends past the last step.
struct Branch {
  NodeId id{};
  Node node;
  Subtree subtree;
  NodeNumber firstSeen = 0;
  PastCall call;  // This call tries the node's children.
  std::optional<FamilyPlace> kept;
  EnumSet<Action> actionsBelow;
  std::span<const std::uint8_t> outcomesBelow;

  NodeNumber number() const { return call.firstNode - 1; }
  bool hasChildren() const { return subtree.nodesBelow > 0; }
  bool restores() const { return !node.isRoot() && (node.searched() || isCut(node.outcome)); }
  // The events of its children come after node.decided, up to this step.
  Step lastBelow() const { return node.end - (restores() ? 1 : 0); }
  // The step must be the node's own, and not a descendant's.
  Action actionAt(Step step) const;
  void addEventsBelow(CountsByDepth& counts) const;
};

class Family {
 public:
  struct Origin {
    Step begin = 0;  // This is the step before the family's first event.
    PastCall call;
    bool isRoot = false;  // If this is true, the family's only member is the root of the call's round.
  };

  Family(Bytes bytes, const Origin& origin);
  Family(const Family&) = delete;
  Family& operator=(const Family&) = delete;
  ~Family() = default;

  std::span<const Branch> branches() const { return std::span(branches_).first(count_); }

  // No two families begin at the same step, so that step identifies a family, whether it was kept or searched again.
  // The ids of the roots come after all others.
  static NodeId idOf(Step begin, std::size_t index) { return NodeId{static_cast<std::uint64_t>(begin) << 2U | index}; }
  static Step beginOf(NodeId id) { return static_cast<Step>(static_cast<std::uint64_t>(id) >> 2U); }
  static std::size_t indexOf(NodeId id) { return static_cast<std::uint64_t>(id) & 3U; }
  static constexpr Step kRoots = Step{1} << 60U;  // A root's id uses this plus its round in place of a step.

 private:
  Bytes bytes_;
  std::array<Branch, kDirs.size()> branches_;
  std::size_t count_ = 0;
};

}  // namespace curling
