#include "curling/trace/moves.h"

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

// Heading back, this finds the first step of this entry. From that step, it finds the first step of the entry before.
Step findEntry(const Trace& trace, Heading heading, Step from) {
  const auto takesEntry = [&](Step step) {
    const Event event = trace.momentAt(step).event.value();
    return beginsNode(event.action) && event.dir == trace.options().order.front();
  };
  const Step stride = heading == Heading::Forward ? 1 : -1;
  Step step = from + stride;
  while (step > 0 && step < trace.steps() && !takesEntry(step)) step += stride;
  return std::clamp<Step>(step, 0, trace.steps());
}

Step findLevel(const Trace& trace, Heading heading, Step from) {
  if (heading == Heading::Forward) return trace.firstStepAt(trace.deepestAt(from) + 1).value_or(trace.steps());
  return trace.firstStepAt(trace.deepestAt(from - 1)).value_or(0);
}

}  // namespace

std::optional<Step> findBreak(const Trace& trace, const Breakpoints& breakpoints, Step from, Step until) {
  const bool forward = until > from;
  Step lowest = std::max<Step>(forward ? from + 1 : until, 1);
  Step highest = std::min(forward ? until : from - 1, trace.steps());
  if (breakpoints.empty() || lowest > highest) return std::nullopt;
  const Heading heading = forward ? Heading::Forward : Heading::Back;
  std::optional<Step> nearest;
  // Each step that is found narrows the range for the next search. Lines go first, since most of them run often.
  const auto narrowTo = [&](std::optional<Step> found) {
    if (!found) return;
    nearest = found;
    if (forward) {
      highest = *found;
    } else {
      lowest = *found;
    }
  };
  for (const Statement statement : breakpoints.statements)
    narrowTo(findStatement(trace, statement, lowest, highest, heading));
  if (!breakpoints.actions.empty() || !breakpoints.depths.empty() || !breakpoints.cells.empty())
    narrowTo(trace.findEvent(BreakTest(breakpoints, trace.board().size()), lowest, highest, heading));
  return nearest;
}

std::optional<Step> findMove(const Trace& trace, Move move, Heading heading, Step from) {
  const Step until = heading == Heading::Forward ? trace.steps() : 0;
  const int depth = std::max(trace.momentAt(from).path.length, 1);
  switch (move) {
    case Move::Over:
      return trace.options().breadthFirst() ? findEntry(trace, heading, from) : trace.findShallow(depth, heading, from);
    case Move::Out:
      return trace.options().breadthFirst() ? findLevel(trace, heading, from)
                                            : trace.findShallow(depth - 1, heading, from);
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
