// These functions draw a route over the board. Throws that share ice run in lanes side by side.
#pragma once

#include "curling/scene/board_layout.h"
#include "curling/trace/moment.h"

namespace curling {

// This draws the route so far. Older throws are paler, and only the fraction `lastShare` of the last one is drawn.
void drawTrail(Scene& scene, const BoardLayout& layout, std::span<const Leg> legs, Color color, float lastShare,
               std::optional<Pen> lastPen = {});
// This draws a whole route, and keeps each throw's number clear of the other numbers and of the stone.
void drawNumberedRoute(Scene& scene, const BoardLayout& layout, std::span<const Leg> legs, Color color,
                       std::optional<Cell> stone);

}  // namespace curling
