#pragma once

#include <set>

#include "curling/scene/board_layout.h"
#include "curling/trace/trace_view.h"

namespace curling {

// A Motion is a moment that is being animated. At progress 1, its event has finished playing.
struct Motion {
  Moment moment;
  float progress = 1;
  std::optional<Cell> stoneBefore;
};

// This returns the animation of the event at the view's step.
Motion motionOf(const TraceView& view, float progress);

struct BoardOverlays {
  Heat heat;  // This may be empty.
  const Estimate* estimate = nullptr;
  std::vector<Leg> route;  // This winning route is drawn over the board.
  bool routeIsFaulty = false;
  bool showsStone = true;
  std::set<Cell> breakpoints;
  std::optional<Dir> aim;  // This is the direction of the throw that is about to be made.
  bool numberRemoved = true;
};

std::vector<Leg> legsOf(const Board& board, const std::optional<Route>& route);
// This gives the board as a finished search leaves it, with the best route on it.
Motion endingOf(const TraceView& view, BoardOverlays& overlays);

// A cropped board gets no rulers, and the caller must clip it to the layout's window.
void drawBoard(Scene& scene, const BoardLayout& layout, const Board& board, const Motion& motion,
               const BoardOverlays& overlays = {});
// If a moment is given, this draws the stone at that moment and marks the blocks that it has broken.
void drawThumbnail(Scene& scene, Rect area, const Board& board, const Moment* moment = nullptr);

}  // namespace curling
