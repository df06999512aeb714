// These functions decide how large the interface is drawn, and therefore which layout it has room for.
#pragma once

#include "general/drawing/geometry.h"
#include "general/gfx/backend.h"

namespace curling {

// This returns ImGui's units per point. It follows `percent` as far as there is room. A presentation is scaled to fill
// the window.
float interfaceScale(int percent, bool presenting, const Surface& surface);
// This returns the largest scale that there is room for, in percent.
int largestPercent(const Surface& surface);
// This says whether a screen of this size, in points, is too small for all panels at once.
bool isCompact(Rect screen);
// This says whether the screen is compact and its panels go one above the other.
inline bool isUpright(Rect screen) { return isCompact(screen) && screen.h > screen.w; }

}  // namespace curling
