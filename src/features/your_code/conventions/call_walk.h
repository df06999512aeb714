// Moves a stone by the rules along a function's calls, as one reading has them.
#pragma once

#include <set>
#include "features/your_code/conventions/cells.h"

namespace curling {

struct WalkCounts {
  int moves = 0;
  double credit = 0;       // 1 for each legal move, and less for one that only just misses.
  int stays = 0;           // Of the moves, those to the caller's own cell,
  int neighbours = 0;      // and those to the next.
  std::set<int> rowSteps;  // From a caller to its callee.
  std::set<int> colSteps;
  int outermostAtStart = 0;
  std::set<Cell> hits;      // The blocks that legal throws have hit.
  int outermostAstray = 0;  // Neither there nor on a legal throw from there.
};

struct CallWalk {
  // By event: the cell of a call that stands for the start or a throw's end, or that breaks the rules.
  std::vector<std::optional<Cell>> kept;
  bool anchored = false;       // The first call is at the start,
  bool beginsLegally = false;  // or on a legal throw from there.
};

CallWalk walkCalls(const BoardLog& boardLog, const CellReading& reading, WalkCounts& counts);

}  // namespace curling
