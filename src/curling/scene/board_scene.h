#pragma once

#include <set>

#include "curling/scene/board_layout.h"
#include "curling/trace/trace_view.h"

namespace curling {

// A moment on its way in: at progress 1 its event has played out.
struct Motion {
  Moment moment;
  float progress = 1;
  std::optional<Cell> stoneBefore;
};

// The event of the view's step on its way in.
Motion motionOf(const TraceView& view, float progress);

struct BoardOverlays {
  Heat heat;  // Or empty.
  const Estimate* estimate = nullptr;
  std::vector<Leg> route;  // A winning route to trace over the board.
  bool routeIsFaulty = false;
  bool showsStone = true;
  std::set<Cell> breakpoints;
  std::optional<Dir> aim;  // The throw that is about to be made.
  bool numberRemoved = true;
};

std::vector<Leg> legsOf(const Board& board, const std::optional<Route>& route);
// A finished search's board: as it is left, with the best route on it.
Motion endingOf(const TraceView& view, BoardOverlays& overlays);

// A cropped board is for the caller to clip to its window, and then has no rulers.
void drawBoard(Scene& scene, const BoardLayout& layout, const Board& board, const Motion& motion,
               const BoardOverlays& overlays = {});
// With a moment, the stone is where that has it, and the blocks that it has broken are marked.
void drawThumbnail(Scene& scene, Rect area, const Board& board, const Moment* moment = nullptr);

}  // namespace curling
