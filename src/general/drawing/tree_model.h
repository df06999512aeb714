// A TreeModel knows which nodes of a tree are shown, and how far each has appeared or folded. It visits only those.
#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "general/drawing/geometry.h"

namespace curling {

inline constexpr float kFullHalf = 13;

// A layout needs to know no more than this about a node.
struct ShownNode {
  std::optional<std::size_t> parent;
  int depth = 0;
  bool firstChild = false;
  bool folded = false;
  float half = kFullHalf;  // This is half of its width at scale 1.
  float presence = 0;      // This goes from 0 to 1 as it grows out of its parent, and back as it leaves.
  float fold = 0;          // This goes from 0 to 1 as its triangle grows.
};

// A tree describes each node that it wants shown. The Look holds whatever the tree's own painter needs.
template <typename Look>
struct WantedNode {
  Look look;
  bool open = false;    // Its children are shown.
  bool folded = false;  // It has children, and a triangle stands for them.
  float half = kFullHalf;
};

// The Key names a node from one frame to the next. A tree refers to a node by a handle of its own, and has these
// members:
//
//   forEachRoot(visit)                  calls visit(handle, wanted) for each root, in order.
//   forEachChild(handle, look, visit)   does so for any number of children. The look is null unless the node is open.
//   keyOf(handle)                       returns the Key.
//   describe(handle)                    returns a WantedNode.
//   leave(look)                         takes out of a leaving node's look whatever is no longer valid.
template <typename Key, typename Look, typename Hash = std::hash<Key>>
class TreeModel {
 public:
  struct Node : ShownNode, Look {};

  // Each transition goes this share of its remaining way. A share of 1 means no animation.
  void update(const auto& tree, float share) {
    share_ = nodes_.empty() ? 1 : share;
    moving_ = false;
    ++updates_;
    nodes_.clear();
    tree.forEachRoot([&](const auto& root, bool wanted) { visit(tree, root, wanted, std::nullopt, false); });
    if (memory_.size() == nodes_.size()) return;
    // Some nodes were not visited because their parent has gone, so they are forgotten.
    std::erase_if(memory_, [&](const auto& entry) { return entry.second.update != updates_; });
  }

  // The nodes are in preorder.
  const std::vector<Node>& nodes() const { return nodes_; }
  bool moving() const { return moving_; }

 private:
  static constexpr float kSettled = 0.01F;

  struct Memory {
    Node node;
    float shown = 0;
    bool hadChildren = false;
    std::size_t update = 0;  // It was last visited in this update.
  };

  template <typename Tree, typename Handle>
  void visit(const Tree& tree, const Handle& handle, bool wanted, std::optional<std::size_t> parent, bool firstChild) {
    if (!wanted && !memory_.contains(tree.keyOf(handle))) return;
    const auto [entry, isNew] = memory_.try_emplace(tree.keyOf(handle));
    Memory& memory = entry->second;
    memory.update = updates_;
    moving_ |= approach(memory.shown, wanted ? 1.0F : 0.0F, share_, kSettled);
    if (!wanted && memory.shown == 0) {
      memory_.erase(entry);
      return;
    }

    Node& node = memory.node;
    Look& look = node;
    bool open = false;
    if (wanted) {
      const WantedNode<Look> described = tree.describe(handle);
      look = described.look;
      open = described.open;
      node.folded = described.folded;
      moving_ |= approach(node.half, described.half, isNew ? 1 : share_, kSettled);
      moving_ |= approach(node.fold, node.folded ? 1.0F : 0.0F, isNew ? 1 : share_, kSettled);
    } else {
      tree.leave(look);
    }
    node.parent = parent;
    node.depth = parent ? nodes_[*parent].depth + 1 : 0;
    node.firstChild = firstChild;
    node.presence = std::min(memory.shown, parent ? nodes_[*parent].presence : 1);
    const std::size_t index = nodes_.size();
    nodes_.push_back(node);

    if (!open && !memory.hadChildren) return;
    int listed = 0;
    tree.forEachChild(handle, open ? &look : nullptr, [&](const Handle& child, bool shown) {
      visit(tree, child, open && shown, index, listed++ == 0);
    });
    memory.hadChildren = nodes_.size() > index + 1;
  }

  std::unordered_map<Key, Memory, Hash> memory_;
  std::vector<Node> nodes_;
  std::size_t updates_ = 0;
  float share_ = 1;
  bool moving_ = false;
};

}  // namespace curling
