// The timeline: steps across, depth down.
#pragma once

#include "scene/outline.h"
#include "scene/scene.h"

namespace curling {

// Nothing after step `known` is drawn.
void drawTimeline(Scene& scene, const StepAxis& axis, const Recording& recording, Step step, Step known);

}  // namespace curling
