// The document's boards.
#pragma once

#include "ui/commands/commands.h"

namespace curling {

void drawBoardListPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect);

}  // namespace curling
