#pragma once

#include "curling/scene/legend.h"
#include "curling/scene/level_scene.h"
#include "curling/scene/search_tree_model.h"
#include "general/drawing/scene.h"

namespace curling {

struct TreeHighlights {
  std::optional<Action> action;  // This event's effect plays at the end of the current path.
  float progress = 1;
  NodePath current;
  std::optional<NodePath> selected;
  std::optional<NodePath> hovered;
  std::optional<NodePath> linked;         // A node that is pruned as already seen points to this node.
  std::optional<SearchOptions> answerOf;  // The path is the best route of such a search.
};

// `area` includes the gutter. Whatever lies outside it is not drawn. This returns the symbols that were drawn.
TreeSymbols drawTree(Scene& scene, Rect area, const SearchTreeLayout& layout, const TreeHighlights& highlights);

// A node shows its last direction. A root shows its round or the start's letter.
std::string nodeName(const NodePath& path);

struct TreeHit {
  std::size_t index = 0;
  bool onTriangle = false;
};
inline constexpr float kMouseReach = 6;
std::optional<TreeHit> treeHitAt(const SearchTreeLayout& layout, Vec point, float reach = kMouseReach);

}  // namespace curling
