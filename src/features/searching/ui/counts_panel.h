// This panel shows how many events of each kind have happened.
#pragma once

#include "app/ui/workspace_ref.h"
#include "features/searching/model/search_view.h"
#include "general/controls/gui.h"

namespace curling {

// Each kind has one row. If there is no room for that, the kinds go in two columns, without the totals.
void drawCounts(Gui& gui, Rect rect, const TraceView& trace);

Panel countsPanel(ScreenContext& screen);

}  // namespace curling
