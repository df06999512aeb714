// This panel shows the search's code, and highlights the current line.
#pragma once

#include "app/ui/commands/commands.h"
#include "app/ui/workspace_ref.h"
#include "curling/narration/listing.h"

namespace curling {

float codePanelHeight(const std::vector<CodeLine>& lines, float rowHeight);
// At this height, a presentation has just enough room for every line.
float lowestPresentedCode(const std::vector<CodeLine>& lines);
// This returns the width at which the longest line is easy to read.
float codePanelWidth(Gui& gui, const std::vector<CodeLine>& lines);

Panel codePanel(ScreenContext& screen);

}  // namespace curling
