// The rows of a tree: their depths at the left, and at the right their nodes so far beside the most there could be.
#pragma once

#include "curling/trace/trace_view.h"
#include "general/drawing/scene.h"
#include "general/drawing/tree_layout.h"

namespace curling {

inline constexpr float kDepthGutter = 30;
inline Rect withoutGutter(Rect area) {
  area.cutLeft(kDepthGutter);
  return area;
}
// `area` includes the gutter.
void drawDepthRows(Scene& scene, Rect area, TreeRows rows);

// Takes the room for the counts off the right of a tree's area, if that leaves the tree enough.
Rect cutLevelCounts(Rect& area);
// If it has fewer nodes in all than the `other` search, the second column tells how many fewer at each depth. The rows
// must then reach as deep as the other search does.
void drawLevelCounts(Scene& scene, Rect columns, TreeRows rows, const TraceView& view,
                     const TraceView* other = nullptr);

}  // namespace curling
