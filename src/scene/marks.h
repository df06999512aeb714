// The one shape of each event and outcome, wherever it is shown.
#pragma once

#include "scene/scene.h"

namespace curling {

// Push a chevron, hit a disc, restore a ring, goal a diamond; slid off a cross, blocked a bar, a cut a square.
void drawMark(Scene& scene, Vec centre, float radius, Action action, Color color);
void drawMark(Scene& scene, Vec centre, float radius, EventKind kind);
// The event's name on its colour. Returns the width used at the left of the rectangle.
float drawEventBadge(Scene& scene, Rect rect, EventKind kind);
// On two lines where one is too short.
void drawTreeLegend(Scene& scene, Rect rect);

}  // namespace curling
