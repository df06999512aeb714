// Painting on a board: the tool in hand and the stroke under way.
#pragma once

#include "puzzle/board.h"

namespace curling {

class Brush {
 public:
  enum class Reach : std::uint8_t { Line, Rectangle };

  Tile tool = Tile::Block;
  Reach reach = Reach::Line;
  Cell cursor;  // Where the keyboard paints.

  // A stroke that begins on the start or the goal drags it. With Tile::Block, one that begins on a block removes
  // blocks.
  Board begin(const Board& board, Cell cell, Tile tile, Reach strokeReach);
  // The board with the stroke drawn on to this cell, which may lie outside it.
  Board extend(Cell cell);
  void end() { stroke_.reset(); }
  bool painting() const { return stroke_.has_value(); }

 private:
  struct Stroke {
    Board board;
    Tile tile = Tile::Block;
    Reach reach = Reach::Line;
    Cell anchor;
  };

  std::optional<Stroke> stroke_;
};

}  // namespace curling
