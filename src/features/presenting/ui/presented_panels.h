// These panels appear only in a presentation.
#pragma once

#include "app/ui/workspace_ref.h"
#include "general/controls/gui.h"

namespace curling {

float captionSize(const Gui& gui);

Panel presentedHeaderPanel(ScreenContext& screen);
Panel presentedFooterPanel(ScreenContext& screen);
Panel presentedBoardPanel(ScreenContext& screen);
Panel presentedTreePanel(ScreenContext& screen);
Panel captionPanel(ScreenContext& screen);
Panel blankPanel(ScreenContext& screen);
Panel textSlidePanel(ScreenContext& screen, std::string title, FormattedText text);

}  // namespace curling
