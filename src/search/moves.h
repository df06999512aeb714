// A debugger's moves and breakpoints over a recording.
#pragma once

#include <set>

#include "search/recording.h"

namespace curling {

enum class Heading : std::uint8_t { Forward, Back };

struct Breakpoints {
  EnumSet<Action> actions;  // A line of the code, which for a prune is also its reason.
  std::set<int> depths;     // A direction is tried at this depth.
  std::set<Cell> cells;     // The stone stops on this cell, or breaks its block.

  bool empty() const { return actions.empty() && depths.empty() && cells.empty(); }
};

// The nearest step after `from` (before it, heading back) at which one of them holds, no further than `until`.
std::optional<Step> findBreak(const Recording& recording, const Breakpoints& breakpoints, Step from, Step until);

enum class Move : std::uint8_t {
  Over,       // The next event that is no deeper in the tree than this one.
  Out,        // The next event that is less deep.
  Backtrack,  // The next restore.
  Goal,
  BetterGoal,
};

// Over and Out run to the first or last step when there is no such event; the others then give nothing.
std::optional<Step> findMove(const Recording& recording, Move move, Heading heading, Step from);

}  // namespace curling
