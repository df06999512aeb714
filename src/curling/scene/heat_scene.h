// How often the stone has come to rest on each cell: round spots, since whatever is square on a board is a block.
#pragma once

#include "curling/scene/board_layout.h"
#include "curling/trace/trace.h"

namespace curling {

void drawHeat(Scene& scene, const BoardLayout& layout, const Heat& heat);
inline constexpr float kHeatKeyHeight = 22;
// For a board with cells of this size.
void drawHeatKey(Scene& scene, Rect row, const Heat& heat, float cell);

}  // namespace curling
