// The rules written plainly on a grid of characters, sharing no logic with the product.
#pragma once

#include "puzzle/board.h"

namespace curling::test {

// The fewest throws that win, or -1.
int referenceAnswer(const Board& board, int limit = kContestLimit);
// How many events a search that returns at a goal, in the order LURD, has below the end of this route.
std::int64_t referenceEventsBelow(const Board& board, const Route& route, int limit);
// Whether every throw is legal and exactly the last one reaches the goal.
bool routeWins(const Board& board, const Route& route);

}  // namespace curling::test
