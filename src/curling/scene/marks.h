// The one shape of each event and outcome, wherever it is shown.
#pragma once

#include "curling/search/event.h"
#include "general/drawing/scene.h"

namespace curling {

inline Color colorOf(const Theme& theme, EventKind kind) {
  return entryFor(kind, std::array{theme.push, theme.hit, theme.restore, theme.goal, theme.prune});
}
inline Color colorOf(const Theme& theme, Action action) { return colorOf(theme, kindOf(action)); }

// Push a chevron, hit a disc, restore a ring, goal a diamond; slid off a cross, blocked a bar, a cut a square.
void drawMark(Scene& scene, Vec centre, float radius, Action action, Color color);

void drawTick(Scene& scene, Vec centre);

// One of these words on a colour, in a badge that would fit any. Returns the width used at the left of the rectangle.
float drawBadge(Scene& scene, Rect rect, std::span<const std::string> words, std::size_t chosen, Color color);
// The same with the event's name and colour.
float drawEventBadge(Scene& scene, Rect rect, Action action);

}  // namespace curling
