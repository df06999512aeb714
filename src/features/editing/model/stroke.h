// One stroke of paint on a board.
#pragma once

#include "curling/puzzle/board.h"

namespace curling {

class Stroke {
 public:
  enum class Reach : std::uint8_t { Line, Rectangle };

  // One that begins on the start or the goal drags it. With Tile::Block, a line that begins on a block removes blocks.
  Stroke(const Board& board, Cell cell, Tile tile, Reach reach);
  // The board with the stroke drawn on to this cell, which may lie outside it.
  Board extend(Cell cell);

 private:
  Board board_;
  Tile tile_;
  Reach reach_;
  Cell anchor_;
};

}  // namespace curling
