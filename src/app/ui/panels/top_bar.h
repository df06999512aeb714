// The top bar of the window holds the menus and the modes.
#pragma once

#include "app/ui/workspace_ref.h"

namespace curling {

// The bar is cut from the top of the room.
void drawTopBar(ScreenContext& screen, Rect& room);

}  // namespace curling
