// Each row of a tree shows its depth on the left. On the right it shows its nodes so far, and the most it could have.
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

// This cuts the room for the counts off the right of a tree's area, if enough room remains for the tree.
Rect cutLevelCounts(Rect& area);
// If the view has fewer nodes in all than the `other` search, the second column shows how many fewer at each depth. The
// rows must then reach as deep as the other search does.
void drawLevelCounts(Scene& scene, Rect columns, TreeRows rows, const TraceView& view,
                     const TraceView* other = nullptr);

}  // namespace curling
