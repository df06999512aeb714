// This panel lists the document's boards.
#pragma once

#include "app/ui/commands/commands.h"
#include "app/ui/workspace_ref.h"

namespace curling {

Panel boardListPanel(ScreenContext& screen);

}  // namespace curling
