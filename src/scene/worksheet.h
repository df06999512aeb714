#pragma once

#include "scene/scene.h"
#include "trace/trace_view.h"

namespace curling {

// The board and the first level of its tree, to finish by hand; or, as the key, the same with the tree finished.
void drawWorksheet(Scene& scene, Rect area, const TraceView& view, bool key);

}  // namespace curling
