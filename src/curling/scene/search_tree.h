// These functions decide how much of a search's tree is laid out and what is highlighted, on screen and in pictures.
#pragma once

#include "curling/scene/tree_scene.h"

namespace curling {

// This says whether every node so far can be shown legibly in this width.
bool fitsUnfolded(const TraceView& view, float width);
// This says whether the nodes can still be told apart if all of them are shown in this room.
bool fitsWhole(const TraceView& view, Vec room);
// This highlights the best route instead of the current one.
void showBestRoute(TreeRequest& request);

}  // namespace curling
