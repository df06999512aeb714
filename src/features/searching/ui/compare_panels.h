// These panels show two searches side by side.
#pragma once

#include "app/ui/workspace_ref.h"

namespace curling {

Panel compareToolsPanel(ScreenContext& screen);
Panel columnPanel(ScreenContext& screen, Side side);
Panel heldPlotPanel(ScreenContext& screen);
// This lays out the two columns and the plot. A presentation uses it too.
Layout comparedColumns(ScreenContext& screen);

}  // namespace curling
