// This plot shows what two searches hold in memory, step by step, on one pair of axes.
#pragma once

#include "curling/trace/trace_view.h"
#include "general/drawing/scene.h"

namespace curling {

void drawHeldPlot(Scene& scene, Rect area, const TraceView& first, const TraceView& second);
// This returns the height that the plot needs at this width. A narrow plot has its key above it.
float heldPlotHeight(float width);

}  // namespace curling
