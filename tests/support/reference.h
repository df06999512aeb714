// The rules written plainly on a grid of characters, sharing no logic with the product.
#pragma once

#include "puzzle/board.h"

namespace curling::test {

// The fewest throws that win, or -1.
int referenceAnswer(const Board& board, int limit = kContestLimit);
// Whether every throw is legal and exactly the last one reaches the goal.
bool routeWins(const Board& board, const Route& route);

}  // namespace curling::test
