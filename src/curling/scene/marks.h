// Each event and outcome has one shape, wherever it is shown.
#pragma once

#include "curling/search/event.h"
#include "general/drawing/scene.h"

namespace curling {

inline Color colorOf(const Theme& theme, EventKind kind) {
  return entryFor(kind, std::array{theme.push, theme.hit, theme.restore, theme.goal, theme.prune});
}
inline Color colorOf(const Theme& theme, Action action) { return colorOf(theme, kindOf(action)); }

// A push is a chevron, a hit is a disc, a restore is a ring, and a goal is a diamond. A stone that slid off is a cross,
// a blocked throw is a bar, and a cut is a square.
void drawMark(Scene& scene, Vec centre, float radius, Action action, Color color);

void drawTick(Scene& scene, Vec centre);

// This draws the chosen word at the left of `rect`, in a badge that would fit any of the words. It returns the width.
float drawBadge(Scene& scene, Rect rect, std::span<const std::string> words, std::size_t chosen, Color color);
// This draws such a badge with the event's name and colour.
float drawEventBadge(Scene& scene, Rect rect, Action action);

}  // namespace curling
