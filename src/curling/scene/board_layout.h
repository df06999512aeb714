// A BoardLayout places a board's cells in an area. It shows all of them or, with a zoom, as many as fit.
#pragma once

#include "curling/puzzle/grid.h"
#include "general/drawing/scene.h"

namespace curling {

struct BoardZoom {
  float factor = 1;
  Vec centre;  // This is measured in cells, from the top left corner.
};

struct BoardLayout {
  static constexpr float kLargestCell = 96;

  // This centres the board in the area, with room for the row and column numbers.
  BoardLayout(Size boardSize, Rect area, float largestCell = kLargestCell, BoardZoom zoom = {});

  Vec centreOf(Cell at) const { return ice.corner() + Vec{toFloat(at.col) + 0.5F, toFloat(at.row) + 0.5F} * cell; }
  Rect rectOf(Cell at) const { return Rect::around(centreOf(at), cell, cell); }
  Cell cellAt(Vec point) const;  // The result may lie outside the board.
  Vec inCells(Vec point) const { return (point - ice.corner()) * (1 / cell); }
  bool shows(Cell at) const { return rectOf(at).overlaps(window); }
  bool cropped() const { return window != ice; }

  Size size;
  float cell;
  Rect ice;
  Rect window;  // This is the part of the ice that is in view.
};

// The rulers run along the edges of the layout's window.
void drawRulers(Scene& scene, const BoardLayout& layout);

}  // namespace curling
