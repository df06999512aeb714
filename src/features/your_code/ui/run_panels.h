// These parts of "Your code" keep no state. A null view stands for a run that was made before the board changed.
#pragma once

#include "app/ui/panels/parts.h"

namespace curling {

// These are defined in run_status.cpp. This shows progress or a problem, or says that the run is out of date.
void drawRunStatus(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect, Look look);
// This cuts a banner from the top of `rect`, once the source has been saved with changes.
void drawChangedSourceBanner(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect& rect);

// These are defined in run_verdict.cpp. The verdict gives the first fault, or says why there is none.
float verdictHeight(Gui& gui, WorkspaceRef workspace, const RunView& view, float width);
void drawRunVerdict(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect, const RunView& view);
// This describes the step in words, with its badge.
void drawRunSentence(Gui& gui, Rect rect, const RunView& view, float textSize);

// This is defined in run_frames.cpp.
void drawRunFrames(Gui& gui, WorkspaceRef workspace, Rect rect, const RunView& view);

Panel runStatusPanel(ScreenContext& screen);
Panel runBoardPanel(ScreenContext& screen, bool withVerdict);
// The screen must have a run.
Panel runVerdictPanel(ScreenContext& screen);
Panel runTreePanel(ScreenContext& screen);
Panel runStackPanel(ScreenContext& screen);
Layout presentedRun(ScreenContext& screen);

}  // namespace curling
