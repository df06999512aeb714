// This plot shows what two searches hold in memory, step by step, on one pair of axes.
#pragma once

#include "curling/trace/trace_view.h"
#include "general/drawing/scene.h"

namespace curling {

void drawHeldPlot(Scene& scene, Rect area, const TraceView& first, const TraceView& second);

}  // namespace curling
