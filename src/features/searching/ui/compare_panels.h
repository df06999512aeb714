// The panels of two searches side by side.
#pragma once

#include "app/ui/workspace_ref.h"

namespace curling {

Panel compareToolsPanel(ScreenContext& screen);
Panel columnPanel(ScreenContext& screen, Side side);
Panel heldPlotPanel(ScreenContext& screen);
// The two columns and the plot are also presented.
Layout comparedColumns(ScreenContext& screen);

}  // namespace curling
