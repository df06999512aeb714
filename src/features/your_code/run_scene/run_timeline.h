#pragma once

#include "curling/scene/step_axis.h"
#include "features/your_code/replay/replay.h"
#include "general/drawing/scene.h"

namespace curling {

// This draws a bar for each call, from its step to the step of its return. Each depth has a row.
void drawRunTimeline(Scene& scene, const StepAxis& axis, const RunView& view);
// This draws "call" or "return" on its colour, if the step has an event. It returns the width used at the left.
float drawRunBadge(Scene& scene, Rect rect, const RunView& view);

}  // namespace curling
