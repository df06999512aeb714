// The heat shows how often the stone has stopped on each cell. Its spots are round, because a square means a block.
#pragma once

#include "curling/scene/board_layout.h"
#include "curling/trace/trace.h"

namespace curling {

void drawHeat(Scene& scene, const BoardLayout& layout, const Heat& heat);
inline constexpr float kHeatKeyHeight = 22;
// `cell` is the size of the board's cells.
void drawHeatKey(Scene& scene, Rect row, const Heat& heat, float cell);

}  // namespace curling
