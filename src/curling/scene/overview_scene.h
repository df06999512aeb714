// An Overview shows a tree too large to lay out node by node. Each subtree is as wide as its share of the events.
#pragma once

#include "curling/scene/legend.h"
#include "curling/scene/level_scene.h"
#include "curling/scene/step_axis.h"

namespace curling {

inline constexpr int kMostNodesLaidOut = 400;

class Overview {
 public:
  // A Band holds the merged nodes of one depth, over about a finger's width of the axis.
  struct Band {
    int depth = 0;
    Rect rect;
    LevelCount nodes;  // This counts the nodes up to the horizon.
    LevelCount soFar;  // This counts the nodes up to the step.
  };

  // The axis spans the events up to the view's horizon, in the tree's order. A depth-first search has the same order.
  Overview(const TraceView& view, const StepAxis& axis, int leastRows = 1);

  // `area` is the axis's area plus the depth gutter. Once the search has ended, the best route is highlighted instead
  // of the current one. This returns the symbols that were drawn.
  TreeSymbols draw(Scene& scene, Rect area, bool ended = false) const;
  TreeRows rows() const { return rows_; }
  const std::vector<Band>& bands() const { return bands_; }
  const Band* bandAt(Vec point) const;
  std::optional<NodeId> nodeAt(Vec point) const;

 private:
  // An Extent is a subtree's part of the axis.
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

  // This visits the children of `parent`, or the roots if there is no parent.
  template <typename Visit>
  void forEachBelow(const std::optional<Extent>& parent, Visit visit) const;
  Span spanOf(const Extent& extent) const;
  void lay(const Extent& extent, std::optional<std::size_t> parent);
  // These three are in overview_bands.cpp.
  void makeBands();
  void addBands(std::span<const Span> spans);
  void drawBands(Scene& scene) const;
  Vec positionOf(const Span& span) const;
  float radiusOf(const Span& span) const;
  bool reached(const Span& span) const { return span.extent.node.begin <= view_.step(); }
  void drawNode(Scene& scene, const Span& span, bool named) const;
  void drawPath(Scene& scene, const Moment& moment, bool won) const;
  static Color toned(const Theme& theme, Color color, bool reached) {
    return reached ? color : mix(theme.panel, color, 0.4F);
  }

  TraceView view_;
  TraceView atHorizon_;
  StepAxis axis_;
  TreeRows rows_;
  std::vector<Span> spans_;
  std::vector<Band> bands_;
};

}  // namespace curling
