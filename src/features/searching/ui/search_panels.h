// These panels of Search mode combine the board and the tree with their headings, footers and cards.
#pragma once

#include "app/ui/workspace_ref.h"

namespace curling {

inline constexpr float kComfortableCell = 26;

void drawBoardOf(ScreenContext& screen, Side side, Rect rect);
void drawTreeOf(ScreenContext& screen, Side side, Rect rect);

Panel boardPanel(ScreenContext& screen);
Panel treePanel(ScreenContext& screen);
// This is the stack, or the queue of a breadth-first search.
Panel heldPanel(ScreenContext& screen);

}  // namespace curling
