// Changes to a whole board. A start or goal whose cell goes moves to the nearest cell that is left.
#pragma once

#include "curling/puzzle/board.h"
#include "curling/puzzle/random.h"

namespace curling {

// These give nothing when the result would not have a legal size.
std::optional<Board> resized(const Board& board, Size size);
std::optional<Board> withLineAdded(const Board& board, Dir side);
std::optional<Board> withLineRemoved(const Board& board, Dir side);
std::optional<Board> withoutRow(const Board& board, int row);
std::optional<Board> withoutColumn(const Board& board, int col);

Board rotatedClockwise(const Board& board);
Board flippedLeftRight(const Board& board);
Board flippedUpDown(const Board& board);
Board cleared(const Board& board);

// Each cell of a straight stroke, both ends included.
std::vector<Cell> cellsAlong(Cell from, Cell to);
std::vector<Cell> cellsWithin(Cell corner, Cell opposite);

Board randomBoard(Random& random, Size size, int blockPercent);

}  // namespace curling
