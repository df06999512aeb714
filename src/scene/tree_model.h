// Which nodes of the tree are shown, and how far each has appeared or folded. It touches only those.
#pragma once

#include <set>
#include <unordered_map>

#include "trace/trace_view.h"

namespace curling {

struct TreeCursor {
  TreeCursor(const TraceView& shown) : view(shown), path(shown.moment().path) {}

  TraceView view;
  std::optional<NodePath> path;  // To the node of its step, if that is to stand out.
};

struct TreeRequest {
  static constexpr int kAnyDepth = kMaxDepth + 1;

  TreeCursor own;
  std::optional<TreeCursor> other;  // A search whose extra branches are shown as ghosts.
  std::set<NodePath> unfolded;
  int openDepth = 0;          // Finished nodes above this depth stay open.
  int calmDepth = kAnyDepth;  // Nothing below this depth opens.
  bool wantsFuture = false;   // Draw what is still to come, dimly, if the view sees it.
  int leastRows = 0;
  std::optional<float> air;  // Beside each node, in place of what the layout would choose.

  bool tight() const { return openDepth == kAnyDepth; }  // Each node takes only the room of its own shape.
  bool showsFuture() const { return wantsFuture && own.view.whole() != nullptr; }
};

inline constexpr float kFullHalf = 13;
constexpr float tightHalfOf(Fate fate) { return entryFor(fate, std::array{8.0F, 8.0F, 4.6F, 6.5F, 11.5F}); }

struct TreeNode {
  enum class Stage : std::uint8_t { Untried, Future, Pushed, OnPath, Queued, Finished };

  NodePath path;
  std::optional<std::size_t> parent;
  std::optional<NodeId> id;  // In the own search.
  Stage stage = Stage::Untried;
  Action outcome = Action::Hit;  // As far as it is known.
  bool ghost = false;            // Only the other search has it.
  bool ghostBelow = false;       // Only the other search has what is folded under it.
  bool folded = false;
  std::int64_t nodesBelow = 0;  // So far.
  Answer best;

  float half = kFullHalf;  // Of its width, at scale 1.
  float presence = 0;      // From 0 to 1, as it grows out of its parent or shrinks into it.
  float fold = 0;          // From 0 to 1, as its triangle grows.
};

class TreeModel {
 public:
  // `share` is how much of the remaining way each transition goes: 1 for no animation.
  void update(const TreeRequest& request, float share);

  // In preorder.
  const std::vector<TreeNode>& nodes() const { return nodes_; }
  bool moving() const { return moving_; }

 private:
  struct Ids {
    std::optional<NodeId> own;
    std::optional<NodeId> other;
  };
  struct Memory {
    TreeNode last;
    float shown = 0;
    bool hadChildren = false;
  };
  struct PathHash {
    std::size_t operator()(const NodePath& path) const {
      return path.dirs * 2053U + static_cast<std::size_t>(path.length * 32 + path.round);
    }
  };

  void visit(const TreeRequest& request, const NodePath& path, Ids ids, std::optional<std::size_t> parent, bool wanted);

  std::unordered_map<NodePath, Memory, PathHash> memory_;
  std::vector<TreeNode> nodes_;
  float share_ = 1;
  bool moving_ = false;
};

}  // namespace curling
