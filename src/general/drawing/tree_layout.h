// A TreeLayout places the shown nodes. Each row is packed on its own, so the tree is only as wide as its widest row.
// Places are a continuous function of the nodes' presence, so nodes never jump or overlap, even during an animation.
#pragma once

#include "general/drawing/tree_model.h"

namespace curling {

// A Camera holds the user's zoom and pan, on top of the view that fits the panel.
struct Camera {
  double zoom = 1;
  double x = 0;
  double y = 0;

  bool returnHome(float share);  // This returns whether the camera is still on its way.
};

struct TreeRows {
  int deepest = 0;
  float top = 0;
  float gap = 0;

  float yOf(int depth) const { return top + gap * toFloat(depth); }
};

struct TreeStyle {
  int rows = 1;              // The height is divided among this many rows below the root.
  bool opened = false;       // Finished subtrees are open, so rows are long.
  bool tight = false;        // Each node takes only the room of its own shape.
  std::optional<float> air;  // This is left beside each node, in place of what the layout would choose.
};

class TreeLayout {
 public:
  // These are the sizes at scale 1.
  static constexpr float kPathRadius = kFullHalf;
  static constexpr float kNodeRadius = 9.5F;
  static constexpr float kTriangleHalf = 17;
  static constexpr float kLabelWidth = 68;
  static constexpr float kLabelHeight = 26;

  // The nodes are in preorder, as a TreeModel lists them.
  void place(std::vector<ShownNode> nodes, const TreeStyle& style, Rect area, const Camera& camera, float share);

  // This zooms the camera so that the part of the tree at `point` stays there. The point is measured from the area's
  // corner.
  void zoomAbout(Camera& camera, Vec point, double factor, double most) const;

  Vec positionOf(std::size_t index) const { return positions_[index]; }
  float scaleOf(std::size_t index) const { return scale_ * nodes_[index].presence; }
  // This returns half the width that the node may draw in, at scale 1.
  float roomOf(std::size_t index) const { return rooms_[index]; }
  // The bounds contain all that the node draws, including its triangle and its label.
  Rect boundsOf(std::size_t index) const;
  Rect triangleOf(std::size_t index) const;
  // The label has two lines, beside the triangle or under it. There is no result while it changes sides.
  std::optional<Rect> labelOf(std::size_t index) const;
  float rowY(int depth) const { return top_ + rowGap_ * toFloat(depth); }
  TreeRows rows() const { return {static_cast<int>(std::lround(rows_)), top_, rowGap_}; }
  float scale() const { return scale_; }
  float naturalWidth() const { return naturalWidth_; }
  bool easing() const { return moving_; }

 private:
  struct Slot {
    float x = 0;
    float left = 0;
    float right = 0;
  };

  // Zooming a wide tree first brings its nodes up to size, and only then spreads the rows.
  double rowZoomAt(double zoom) const { return std::max(std::min(zoom, 1.0), zoom * squeeze_); }
  float rightExtent(const ShownNode& node) const;
  void spreadChildren(int depth);
  void centreParents(int depth);
  void pack(int depth);

  std::vector<ShownNode> nodes_;
  std::vector<std::vector<std::size_t>> rowNodes_;
  std::vector<Slot> slots_;
  std::vector<float> rooms_;
  std::vector<Vec> positions_;
  float rows_ = 0;
  float padding_ = 0;
  float tightness_ = 0;
  float labelsBelow_ = 0;
  float width_ = 0;
  float naturalWidth_ = 0;
  float top_ = 0;
  float rowGap_ = 0;
  float scale_ = 1;
  float squeeze_ = 1;  // To fit the area's width, the nodes are drawn at this share of their preferred size.
  bool moving_ = false;
};

}  // namespace curling
