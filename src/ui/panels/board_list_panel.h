// The document's boards.
#pragma once

#include "ui/commands/commands.h"

namespace curling {

void drawBoardListPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, const std::set<std::string>& ticks,
                        Rect rect);

}  // namespace curling
