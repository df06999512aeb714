#pragma once

#include <set>

#include "scene/scene.h"
#include "trace/trace_view.h"

namespace curling {

struct BoardLayout {
  // Centres the board in the area, with room for the row and column numbers.
  BoardLayout(Size boardSize, Rect area, float largestCell = 96);

  Vec centreOf(Cell at) const { return ice.corner() + Vec{toFloat(at.col) + 0.5F, toFloat(at.row) + 0.5F} * cell; }
  Rect rectOf(Cell at) const { return Rect::around(centreOf(at), cell, cell); }
  Cell cellAt(Vec point) const;  // May lie outside the board.

  Size size;
  float cell;
  Rect ice;
};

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
  std::optional<Route> route;  // A winning route to trace over the board.
  std::set<Cell> breakpoints;
  std::optional<Dir> aim;  // The throw that is about to be made.
  bool numberRemoved = true;
};

void drawBoard(Scene& scene, const BoardLayout& layout, const Board& board, const Motion& motion,
               const BoardOverlays& overlays = {});
void drawThumbnail(Scene& scene, Rect area, const Board& board);

}  // namespace curling
