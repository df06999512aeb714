// A Stroke is one continuous drag that paints on a board.
#pragma once

#include "curling/puzzle/board.h"

namespace curling {

class Stroke {
 public:
  enum class Reach : std::uint8_t { Line, Rectangle };

  // A stroke that begins on the start or the goal drags it. A line of Tile::Block that begins on a block erases blocks.
  Stroke(const Board& board, Cell cell, Tile tile, Reach reach);
  // This returns the board with the stroke extended to `cell`, which may lie outside the board.
  Board extend(Cell cell);

 private:
  Board board_;
  Tile tile_;
  Reach reach_;
  Cell anchor_;
};

}  // namespace curling
