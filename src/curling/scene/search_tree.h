// How much of a search's tree is laid out, and what stands out in it, for the window and for pictures alike.
#pragma once

#include "curling/scene/tree_scene.h"

namespace curling {

// Whether every node so far can be shown legibly in this width.
bool fitsUnfolded(const TraceView& view, float width);
// In place of the current one.
void showBestRoute(TreeRequest& request);

}  // namespace curling
