// The solver finds only the answer, as fast as possible. It shares no code with the instrumented search.
#pragma once

#include <functional>

#include "curling/puzzle/board.h"

namespace curling {

struct SolverWork {
  int throwsRuledOut = 0;
  std::int64_t nodes = 0;
};
// This is called every few thousand nodes and after each depth. If it returns false, the search is abandoned.
using KeepSolving = std::function<bool(const SolverWork&)>;

// This returns a shortest winning route of at most `limit` throws. There is no result if no such route exists, or if
// the search was abandoned.
std::optional<Route> solve(const Board& board, int limit = kContestLimit, const KeepSolving& keepSolving = {});

inline int answerNumber(const std::optional<Route>& route) { return route ? static_cast<int>(route->size()) : -1; }

}  // namespace curling
