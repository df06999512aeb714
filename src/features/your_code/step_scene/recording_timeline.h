#pragma once

#include "curling/scene/step_axis.h"
#include "features/your_code/step_scene/recording_view.h"
#include "general/drawing/scene.h"

namespace curling {

// This draws a bar for each call, from its first step to its last. Each depth has a row, as far as there is room.
void drawRecordingTimeline(Scene& scene, const StepAxis& axis, const RecordingView& view);
// This draws the step's line on the step's colour, and returns the width used at the left.
float drawLineBadge(Scene& scene, Rect rect, const RecordingView& view);

}  // namespace curling
