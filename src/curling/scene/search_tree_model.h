// This file presents a search, or two that are compared, as a tree for the general model and layout.
#pragma once

#include <set>

#include "curling/trace/trace_view.h"
#include "general/drawing/tree_layout.h"

namespace curling {

struct TreeCursor {
  TreeCursor(const TraceView& shown) : view(shown), path(shown.moment().path) {}

  TraceView view;
  std::optional<NodePath> path;  // This leads to the node of the view's step, if that node is highlighted.
};

struct TreeRequest {
  static constexpr int kAnyDepth = kMaxDepth + 1;

  TreeCursor own;
  std::optional<TreeCursor> other;  // The extra branches of this search are shown as ghosts.
  std::set<NodePath> unfolded;
  int openDepth = 0;          // Finished nodes above this depth stay open.
  int calmDepth = kAnyDepth;  // Nothing below this depth opens.
  bool wantsFuture = false;   // Later nodes are drawn dimly, if the view sees them.
  int leastRows = 0;
  std::optional<float> air;  // This space beside each node overrides the layout's own choice.

  bool tight() const { return openDepth == kAnyDepth; }  // Each node takes only the room of its own shape.
  bool showsFuture() const { return wantsFuture && own.view.whole() != nullptr; }
};

constexpr float tightHalfOf(Fate fate) { return entryFor(fate, std::array{8.0F, 8.0F, 4.6F, 6.5F, 11.5F}); }

struct SearchNodeLook {
  enum class Stage : std::uint8_t { Untried, Future, Pushed, OnPath, Queued, Finished };

  NodePath path;
  std::optional<NodeId> id;  // The request's own search knows the node by this id.
  Stage stage = Stage::Untried;
  Action outcome = Action::Hit;  // This is the outcome as far as it is known.
  bool ghost = false;            // Only the other search has it.
  bool ghostBelow = false;       // Only the other search has what is folded under it.
  bool moreToTry = false;
  std::int64_t nodesBelow = 0;  // This counts the nodes so far.
  Answer best;
};

struct NodePathHash {
  std::size_t operator()(const NodePath& path) const {
    return path.dirs * 2053U + static_cast<std::size_t>(path.length * 32 + path.round);
  }
};

using SearchTreeModel = TreeModel<NodePath, SearchNodeLook, NodePathHash>;
using TreeNode = SearchTreeModel::Node;

class SearchTreeLayout : public TreeLayout {
 public:
  void update(const TreeRequest& request, Rect area, const Camera& camera, float share);
  const std::vector<TreeNode>& nodes() const { return model_.nodes(); }
  bool moving() const { return model_.moving() || easing(); }

 private:
  SearchTreeModel model_;
};

}  // namespace curling
