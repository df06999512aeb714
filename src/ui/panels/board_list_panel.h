// The document's boards.
#pragma once

#include "ui/commands/commands.h"
#include "ui/workspace_ref.h"

namespace curling {

Panel boardListPanel(ScreenContext& screen);

}  // namespace curling
