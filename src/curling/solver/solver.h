// The answer alone, as fast as it can be found. It shares no code with the instrumented search.
#pragma once

#include <functional>

#include "curling/puzzle/board.h"

namespace curling {

struct SolverWork {
  int throwsRuledOut = 0;
  std::int64_t nodes = 0;
};
// Asked every few thousand nodes and after each depth; false abandons the search.
using KeepSolving = std::function<bool(const SolverWork&)>;

// A shortest winning route of at most `limit` throws. Nothing if there is none, or if the search was abandoned.
std::optional<Route> solve(const Board& board, int limit = kContestLimit, const KeepSolving& keepSolving = {});

inline int answerNumber(const std::optional<Route>& route) { return route ? static_cast<int>(route->size()) : -1; }

}  // namespace curling
