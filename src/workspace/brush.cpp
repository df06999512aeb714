#include "workspace/brush.h"

#include <algorithm>

#include "puzzle/transform.h"

namespace curling {

Board Brush::begin(const Board& board, Cell cell, Tile tile, Reach strokeReach) {
  const Tile under = board.at(cell);
  if (under == Tile::Start || under == Tile::Goal) tile = under;
  if (tile == Tile::Block && under == Tile::Block && strokeReach == Reach::Line) tile = Tile::Ice;
  stroke_ = Stroke{board, tile, strokeReach, cell};
  return extend(cell);
}

Board Brush::extend(Cell cell) {
  if (!stroke_) return {};
  Stroke& stroke = *stroke_;
  const Size size = stroke.board.size();
  cursor = {std::clamp(cell.row, 0, size.height - 1), std::clamp(cell.col, 0, size.width - 1)};
  // Markers and rectangles are drawn afresh on the board as it was, so that what they passed over comes back.
  Board board = stroke.board;
  if (stroke.tile == Tile::Start || stroke.tile == Tile::Goal) {
    if (board.at(cursor) != (stroke.tile == Tile::Start ? Tile::Goal : Tile::Start)) stroke.anchor = cursor;
    board.put(stroke.anchor, stroke.tile);
  } else if (stroke.reach == Reach::Rectangle) {
    for (const Cell covered : cellsWithin(stroke.anchor, cursor)) board.put(covered, stroke.tile);
  } else {
    for (const Cell covered : cellsAlong(stroke.anchor, cell)) board.put(covered, stroke.tile);
    stroke.board = board;
    stroke.anchor = cell;
  }
  return board;
}

}  // namespace curling
