// These functions draw a learner's calls in solid colours on the pale tree of legal throws.
#pragma once

#include "curling/scene/level_scene.h"
#include "curling/scene/tree_scene.h"
#include "features/your_code/replay/replay.h"

namespace curling {

// This unfolds the path to the current call, and as many whole levels as fit the width. `area` includes the gutter.
void layOutRunTree(SearchTreeLayout& layout, Rect area, const RunView& view, const Camera& camera, float share);
void drawRunTree(Scene& scene, Rect area, const SearchTreeLayout& layout, const RunView& view);
// A node shows its latest call so far, or else its first call to come. The result is null if none may be seen.
const Call* callShownAt(const RunView& view, const NodePath& path);

}  // namespace curling
