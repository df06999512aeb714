// These functions apply a debugger's moves and breakpoints to a trace.
#pragma once

#include "curling/trace/trace.h"

namespace curling {

// This finds the nearest step at which a breakpoint holds, from `from` (excluded) to `until`, in either direction.
std::optional<Step> findBreak(const Trace& trace, const Breakpoints& breakpoints, Step from, Step until);

enum class Move : std::uint8_t {
  Over,       // This goes to the next event that is no deeper than this one. Breadth first, it goes to the next entry.
  Out,        // This goes to the next event that is less deep. Breadth first, it goes to the next level.
  Backtrack,  // This goes to the next restore.
  Goal,
  BetterGoal,
};
// If there is no such event, these two moves go to the first or the last step, and the others return nothing.
constexpr bool goesByDepth(Move move) { return move == Move::Over || move == Move::Out; }
std::optional<Step> findMove(const Trace& trace, Move move, Heading heading, Step from);

}  // namespace curling
