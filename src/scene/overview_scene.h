// The whole of a tree too large to lay out node by node: each subtree is as wide as its share of the events.
#pragma once

#include "scene/bands.h"
#include "scene/scene.h"
#include "scene/step_axis.h"
#include "trace/trace_view.h"

namespace curling {

inline constexpr int kMostNodesLaidOut = 400;

class Overview {
 public:
  // The axis spans the events up to the view's horizon, in the tree's order. Depth-first, that is their own.
  Overview(const TraceView& view, const StepAxis& axis);

  // `area` is the axis's with the depth gutter.
  void draw(Scene& scene, Rect area) const;
  std::optional<NodeId> nodeAt(Vec point) const;

 private:
  // A subtree's part of the axis.
  struct Extent {
    NodeId id{};
    Node node;
    Subtree subtree;
    Step first = 0;
    Step last() const { return first + subtree.events; }
  };
  struct Span {
    Extent extent;
    std::optional<std::size_t> parent;
    float left = 0;
    float right = 0;
    bool merged = false;  // Its subtree is in the bands; it is listed for the edge that leads there.
  };
  struct Merged {
    Bands nodes;
    Bands goals;
  };

  // The children of `parent`; without one, the roots.
  template <typename Visit>
  void forEachBelow(const std::optional<Extent>& parent, Visit visit) const;
  Span spanOf(const Extent& extent) const;
  void lay(const Extent& extent, std::optional<std::size_t> parent);

  float rowY(int depth) const { return top_ + gap_ * toFloat(depth); }
  Vec positionOf(const Span& span) const;
  float radiusOf(const Span& span) const;
  bool reached(const Span& span) const { return span.extent.node.begin <= view_.step(); }
  void drawBands(Scene& scene, const Bands& bands, Color color) const;
  void drawNode(Scene& scene, const Span& span) const;
  void drawCurrentPath(Scene& scene) const;

  TraceView view_;
  TraceView atHorizon_;
  StepAxis axis_;
  std::vector<Span> spans_;
  Merged all_;
  Merged soFar_;
  int rows_;
  float top_;
  float gap_;
};

}  // namespace curling
