// This is the list of a board's stops, which Search and Your code show behind a tab.
#pragma once

#include "app/ui/commands/commands.h"
#include "app/ui/workspace_ref.h"

namespace curling {

Label stopsTabLabel(WorkspaceRef workspace);
void drawStopList(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect);
// In the simple layout, this panel says that the board has stops, and offers the reader's view.
Panel lessonOfferPanel(ScreenContext& screen);

}  // namespace curling
