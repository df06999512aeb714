// How large the interface is drawn, and with that, which layout it has room for.
#pragma once

#include "general/drawing/geometry.h"
#include "general/gfx/backend.h"

namespace curling {

// ImGui's units to a point. As the user asked, as far as there is room; while presenting, so as to fill the window.
float interfaceScale(int percent, bool presenting, const Surface& surface);
// The most that asking can give, in percent.
int largestPercent(const Surface& surface);
// Whether a screen of so many points is too small for all panels at once.
bool isCompact(Rect screen);
// Whether they then go one above the other.
inline bool isUpright(Rect screen) { return isCompact(screen) && screen.h > screen.w; }

}  // namespace curling
