#pragma once

#include "app/ui/commands/commands.h"
#include "app/ui/notices.h"

namespace curling {

// Takes its strip off the top of `rect` while a mistake is on.
void drawMistakeBanner(Gui& gui, WorkspaceRef workspace, const Commands& commands, Notices& notices, Rect& rect,
                       const SearchView* view);

}  // namespace curling
