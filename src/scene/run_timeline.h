#pragma once

#include "calls/replay.h"
#include "scene/scene.h"
#include "scene/step_axis.h"

namespace curling {

// A bar for each call, from its step to that of its return, and a row for each depth.
void drawRunTimeline(Scene& scene, const StepAxis& axis, const RunView& view);
// "call" or "return" on its colour, if the step has an event. Returns the width used at the left of the rectangle.
float drawRunBadge(Scene& scene, Rect rect, const RunView& view);

}  // namespace curling
