// A debugger's moves and breakpoints over a trace.
#pragma once

#include "curling/trace/trace.h"

namespace curling {

// The nearest step after `from` (before it, heading back) at which one of them holds, no further than `until`.
std::optional<Step> findBreak(const Trace& trace, const Breakpoints& breakpoints, Step from, Step until);

enum class Move : std::uint8_t {
  Over,       // The next event that is no deeper in the tree than this one; breadth first, the first of the next entry.
  Out,        // The next event that is less deep; breadth first, the first of the next level.
  Backtrack,  // The next restore.
  Goal,
  BetterGoal,
};
// These run to the first or last step when there is no such event; the others then give nothing.
constexpr bool goesByDepth(Move move) { return move == Move::Over || move == Move::Out; }
std::optional<Step> findMove(const Trace& trace, Move move, Heading heading, Step from);

}  // namespace curling
