// The parts of "Your code" that keep no state. A null view stands for a run that is not of the board as it now is.
#pragma once

#include "app/ui/panels/parts.h"

namespace curling {

// In run_status.cpp. Whether there is no run to show, so that one panel says all.
bool needsWholeStatus(WorkspaceRef workspace);
// Progress, a problem, or what can be done next.
void drawRunStatus(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect, Look look);
// Cut from the top, once the source has been saved anew.
void drawChangedSourceBanner(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect& rect);

// In run_verdict.cpp. The first fault, or why there is none.
float verdictHeight(Gui& gui, WorkspaceRef workspace, const RunView& view, float width);
void drawRunVerdict(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect, const RunView& view);
// The step in words, with its badge.
void drawRunSentence(Gui& gui, Rect rect, const RunView& view, float textSize);

// In run_frames.cpp.
void drawRunFrames(Gui& gui, WorkspaceRef workspace, Rect rect, const RunView& view);

Panel runStatusPanel(ScreenContext& screen);
Panel runBoardPanel(ScreenContext& screen, bool withVerdict);
// The screen must have a run.
Panel runVerdictPanel(ScreenContext& screen);
Panel runTreePanel(ScreenContext& screen);
Panel runStackPanel(ScreenContext& screen);
Layout presentedRun(ScreenContext& screen);

}  // namespace curling
