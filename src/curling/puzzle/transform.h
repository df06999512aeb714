// These functions change a whole board. If the start or the goal loses its cell, it moves to the nearest remaining one.
#pragma once

#include "curling/puzzle/board.h"
#include "curling/puzzle/random.h"

namespace curling {

// These return nothing if the result would not have a legal size.
std::optional<Board> resized(const Board& board, Size size);
std::optional<Board> withLineAdded(const Board& board, Dir side);
std::optional<Board> withLineRemoved(const Board& board, Dir side);
std::optional<Board> withoutRow(const Board& board, int row);
std::optional<Board> withoutColumn(const Board& board, int col);

Board rotatedClockwise(const Board& board);
Board flippedLeftRight(const Board& board);
Board flippedUpDown(const Board& board);
Board cleared(const Board& board);

// This returns each cell of a straight stroke, including both ends.
std::vector<Cell> cellsAlong(Cell from, Cell to);
std::vector<Cell> cellsWithin(Cell corner, Cell opposite);

Board randomBoard(Random& random, Size size, int blockPercent);

}  // namespace curling
