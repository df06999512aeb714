// A route over the board. Throws that share ice run in lanes side by side.
#pragma once

#include "curling/scene/board_layout.h"
#include "curling/trace/moment.h"

namespace curling {

// The route so far: older throws are paler, and `lastShare` of the last is drawn.
void drawTrail(Scene& scene, const BoardLayout& layout, std::span<const Leg> legs, Color color, float lastShare,
               std::optional<Pen> lastPen = {});
// A whole route, with each throw's number clear of the others and of the stone.
void drawNumberedRoute(Scene& scene, const BoardLayout& layout, std::span<const Leg> legs, Color color,
                       std::optional<Cell> stone);

}  // namespace curling
