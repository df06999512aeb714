#pragma once

#include "app/ui/commands/commands.h"
#include "app/ui/notices.h"

namespace curling {

// While a mistake is turned on, this cuts the banner's strip off the top of `rect`.
void drawMistakeBanner(Gui& gui, WorkspaceRef workspace, const Commands& commands, Notices& notices, Rect& rect,
                       const SearchView* view);

}  // namespace curling
