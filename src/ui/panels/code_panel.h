// The search's code, with the current line lit.
#pragma once

#include "ui/commands/commands.h"
#include "words/listing.h"

namespace curling {

float codePanelHeight(const std::vector<CodeLine>& lines, float rowHeight);
void drawCodePanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect,
                   const std::vector<CodeLine>& lines, const SearchView* view);

}  // namespace curling
