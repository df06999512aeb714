// A walk moves a stone by the rules along a function's calls, as one reading interprets them.
#pragma once

#include <set>
#include "features/your_code/conventions/cells.h"

namespace curling {

struct WalkCounts {
  int moves = 0;
  double credit = 0;       // A legal move adds 1, and a move that only just misses adds less.
  int stays = 0;           // This counts the moves to the caller's own cell.
  int neighbours = 0;      // This counts the moves to a cell next to the caller's.
  std::set<int> rowSteps;  // These are the differences between a caller's cell and its callee's.
  std::set<int> colSteps;
  int outermostAtStart = 0;
  std::set<Cell> hits;      // Legal throws have hit these blocks.
  int outermostAstray = 0;  // These outermost calls are neither at the start nor on a legal throw from it.
};

struct CallWalk {
  // An event has a cell here if it is a call that stands for the start or a throw's end, or that breaks the rules.
  std::vector<std::optional<Cell>> kept;
  bool anchored = false;       // The first call is at the start.
  bool beginsLegally = false;  // The first call is on a legal throw from the start.
};

CallWalk walkCalls(const BoardLog& boardLog, const CellReading& reading, WalkCounts& counts);

}  // namespace curling
