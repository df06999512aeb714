// The whole of a tree too large to lay out node by node: each subtree is as wide as its share of the steps.
#pragma once

#include "scene/outline.h"
#include "scene/scene.h"

namespace curling {

inline constexpr NodeId kMostNodesLaidOut = 400;

class Overview {
 public:
  // Nothing after step `known` is shown.
  Overview(const Recording& recording, const StepAxis& axis, Step step, Step known);

  // `area` is the axis's with the depth gutter.
  void draw(Scene& scene, Rect area) const;
  std::optional<NodeId> nodeAt(Vec point) const;

 private:
  float rowY(int depth) const { return top_ + gap_ * toFloat(depth); }
  Vec positionOf(const Outline::Span& span) const;
  Color toned(const Theme& theme, Color color, float x) const;
  void drawMerged(Scene& scene) const;
  void drawNode(Scene& scene, const Outline::Span& span) const;
  void drawCurrentPath(Scene& scene) const;

  const Recording& recording_;
  StepAxis axis_;
  Step step_;
  Step known_;
  Outline outline_;
  int rows_;
  float top_;
  float gap_;
};

}  // namespace curling
