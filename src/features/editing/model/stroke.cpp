#include "features/editing/model/stroke.h"

#include "curling/puzzle/transform.h"

namespace curling {

Stroke::Stroke(const Board& board, Cell cell, Tile tile, Reach reach)
    : board_(board), tile_(tile), reach_(reach), anchor_(cell) {
  const Tile under = board.at(cell);
  if (under == Tile::Start || under == Tile::Goal) tile_ = under;
  if (tile == Tile::Block && under == Tile::Block && reach == Reach::Line) tile_ = Tile::Ice;
}

Board Stroke::extend(Cell cell) {
  const Cell inside = board_.size().nearest(cell);
  // The start, the goal and rectangles are redrawn on the original board, so the cells that they passed are restored.
  Board board = board_;
  if (tile_ == Tile::Start || tile_ == Tile::Goal) {
    if (board.at(inside) != (tile_ == Tile::Start ? Tile::Goal : Tile::Start)) anchor_ = inside;
    board.put(anchor_, tile_);
  } else if (reach_ == Reach::Rectangle) {
    for (const Cell covered : cellsWithin(anchor_, inside)) board.put(covered, tile_);
  } else {
    for (const Cell covered : cellsAlong(anchor_, cell)) board.put(covered, tile_);
    board_ = board;
    anchor_ = cell;
  }
  return board;
}

}  // namespace curling
