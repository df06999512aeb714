// A learner's own array beside the board by the rules.
#pragma once

#include "curling/scene/board_scene.h"
#include "features/your_code/replay/replay.h"

namespace curling {

// One over the other or side by side, whichever makes them larger. Returns where the board by the rules is.
BoardLayout drawRunBoards(Scene& scene, Rect area, const RunView& view);
// Where that board is, or would be, so that it stays put while there is no run of it.
BoardLayout rulesBoardIn(Rect area, Size size, bool withOwn);
// The right answer and the program's.
void drawRunAnswers(Scene& scene, Rect row, const Replay& replay);

}  // namespace curling
