// The throws of the current route.
#pragma once

#include "controls/gui.h"
#include "ui/workspace_ref.h"

namespace curling {

void drawStackPanel(Gui& gui, WorkspaceRef workspace, Rect rect, const SearchView* view);

}  // namespace curling
