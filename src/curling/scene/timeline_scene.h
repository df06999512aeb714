// In the timeline, steps run from left to right, and depth runs downwards.
#pragma once

#include "curling/scene/step_axis.h"
#include "curling/trace/trace_view.h"
#include "general/drawing/scene.h"

namespace curling {

void drawTimeline(Scene& scene, const StepAxis& axis, const TraceView& view);
void drawTimelineCursor(Scene& scene, const StepAxis& axis, Step step);

}  // namespace curling
