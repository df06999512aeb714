// The sentence, the buttons that move through the search, and the timelines.
#pragma once

#include "ui/commands/commands.h"
#include "ui/panels/timeline.h"

namespace curling {

// How much higher it must be at this width, where its sentence and its buttons need a line each.
float transportExtraHeight(float width);
float compactTransportHeight(Rect screen);
void drawTransportPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, std::span<Timeline, 2> timelines,
                        Rect rect, const SearchViews* views);
// The same for a learner's run.
void drawRunTransport(Gui& gui, WorkspaceRef workspace, const Commands& commands, Timeline& timeline, Rect rect,
                      const RunView* view);

}  // namespace curling
