// What two searches hold in memory, step by step, on one pair of axes.
#pragma once

#include "scene/scene.h"
#include "trace/trace_view.h"

namespace curling {

void drawHeldPlot(Scene& scene, Rect area, const TraceView& first, const TraceView& second);

}  // namespace curling
