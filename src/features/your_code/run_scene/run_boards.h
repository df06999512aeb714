// These functions draw a learner's own array beside the board that the rules give.
#pragma once

#include "curling/scene/board_scene.h"
#include "features/your_code/replay/replay.h"

namespace curling {

// The boards are stacked or side by side, whichever makes them larger. This returns where the rules' board is.
BoardLayout drawRunBoards(Scene& scene, Rect area, const RunView& view);
// This says where the rules' board is or would be, so that the board does not move while it has no run.
BoardLayout rulesBoardIn(Rect area, Size size, bool withOwn);
// This draws the correct answer and the program's answer.
void drawRunAnswers(Scene& scene, Rect row, const Replay& replay);

}  // namespace curling
