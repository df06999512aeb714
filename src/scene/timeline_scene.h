// The timeline: steps across, depth down.
#pragma once

#include "scene/scene.h"
#include "scene/step_axis.h"
#include "trace/trace_view.h"

namespace curling {

void drawTimeline(Scene& scene, const StepAxis& axis, const TraceView& view);
void drawTimelineCursor(Scene& scene, const StepAxis& axis, Step step);

}  // namespace curling
