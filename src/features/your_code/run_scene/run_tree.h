// A learner's calls, solid on the pale tree of legal throws.
#pragma once

#include "curling/scene/level_scene.h"
#include "curling/scene/tree_scene.h"
#include "features/your_code/replay/replay.h"

namespace curling {

// The way to the current call, and as many whole levels as fit the width. `area` includes the gutter.
void layOutRunTree(SearchTreeLayout& layout, Rect area, const RunView& view, const Camera& camera, float share);
void drawRunTree(Scene& scene, Rect area, const SearchTreeLayout& layout, const RunView& view);
// The one that the node shows: its latest so far, or else its first to come. Null if it has none that may be seen.
const Call* callShownAt(const RunView& view, const NodePath& path);

}  // namespace curling
