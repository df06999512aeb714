#pragma once

#include "curling/scene/step_axis.h"
#include "features/your_code/replay/replay.h"
#include "general/drawing/scene.h"

namespace curling {

// A bar for each call, from its step to that of its return, and a row for each depth.
void drawRunTimeline(Scene& scene, const StepAxis& axis, const RunView& view);
// "call" or "return" on its colour, if the step has an event. Returns the width used at the left of the rectangle.
float drawRunBadge(Scene& scene, Rect rect, const RunView& view);

}  // namespace curling
