// The answer alone, as fast as it can be found. It shares no code with the instrumented search.
#pragma once

#include "puzzle/board.h"
#include "search/progress.h"

namespace curling {

// A shortest winning route of at most `limit` throws. Nothing if there is none, or once `progress` is cancelled.
// Progress is the number of throws ruled out so far.
std::optional<Route> solve(const Board& board, int limit = kContestLimit, Progress* progress = nullptr);

}  // namespace curling
