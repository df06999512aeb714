// drawScreen() chooses the layout of the current mode, and draws one frame.
#pragma once

#include "app/ui/screen_context.h"

namespace curling {

void drawScreen(ScreenContext screen);

// Each of these is in its feature's folder.
Layout editLayout(ScreenContext& screen);
Layout tryLayout(ScreenContext& screen);
Layout searchLayout(ScreenContext& screen);
Layout compareLayout(ScreenContext& screen);
Layout runLayout(ScreenContext& screen);
Layout presentLayout(ScreenContext& screen);

}  // namespace curling
