// How many events of each kind there have been.
#pragma once

#include "app/ui/workspace_ref.h"
#include "features/searching/model/search_view.h"
#include "general/controls/gui.h"

namespace curling {

// One row for each kind; in two columns, without the totals, where there is no room for that.
void drawCounts(Gui& gui, Rect rect, const TraceView& trace);

Panel countsPanel(ScreenContext& screen);

}  // namespace curling
