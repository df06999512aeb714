#include "trace/moves.h"

namespace curling {
namespace {

std::optional<Step> findBetterGoal(const Trace& trace, Heading heading, Step from) {
  std::optional<Step> found;
  for (const Improvement& improvement : trace.improvements()) {
    if (heading == Heading::Back && improvement.step < from) found = improvement.step;
    if (heading == Heading::Forward && improvement.step > from) return improvement.step;
  }
  return found;
}

}  // namespace

std::optional<Step> findBreak(const Trace& trace, const Breakpoints& breakpoints, Step from, Step until) {
  const bool forward = until > from;
  const Step lowest = std::max<Step>(forward ? from + 1 : until, 1);
  const Step highest = std::min(forward ? until : from - 1, trace.steps());
  if (breakpoints.empty() || lowest > highest) return std::nullopt;
  return trace.findEvent(BreakTest(breakpoints, trace.board().size()), lowest, highest,
                         forward ? Heading::Forward : Heading::Back);
}

std::optional<Step> findMove(const Trace& trace, Move move, Heading heading, Step from) {
  const Step until = heading == Heading::Forward ? trace.steps() : 0;
  const int depth = std::max(trace.momentAt(from).path.length, 1);
  switch (move) {
    case Move::Over:
      return trace.findShallow(depth, heading, from);
    case Move::Out:
      return trace.findShallow(depth - 1, heading, from);
    case Move::Backtrack:
      return findBreak(trace, {.actions = {Action::Restore}}, from, until);
    case Move::Goal:
      return findBreak(trace, {.actions = {Action::Goal}}, from, until);
    case Move::BetterGoal:
      return findBetterGoal(trace, heading, from);
  }
  return std::nullopt;
}

}  // namespace curling
