#include "curling/trace/statements.h"

#include <algorithm>

#include "curling/trace/trace.h"

namespace curling {
namespace {

bool isListed(Statement statement, const SearchOptions& options) {
  const bool remembers = options.has(Switch::Memo) || options.mistake == Mistake::VisitedCell;
  switch (statement) {
    case Statement::Begin:
      return options.breadthFirst() || options.has(Switch::Deepening);
    case Statement::BeginRound:
    case Statement::EndRound:
    case Statement::TestCut:
    case Statement::NoteCut:
      return options.has(Switch::Deepening);
    case Statement::TestFound:
      return options.has(Switch::Deepening) || options.mistake == Mistake::FirstGoal;
    case Statement::TestBlocked:
      return options.mistake != Mistake::AdjacentThrow;
    case Statement::TestBound:
      return options.has(Switch::Bound);
    case Statement::TestEstimate:
      return options.has(Switch::Estimate);
    case Statement::TestSeen:
    case Statement::Remember:
      return remembers;
    case Statement::GiveUp:
      return options.breadthFirst();
    default:
      return true;
  }
}

// The statement can run only in a step with one of these events. The set is empty if it runs at most once in a round.
EnumSet<Action> eventsOf(Statement statement) {
  using enum Action;
  switch (statement) {
    case Statement::Enter:
    case Statement::Aim:
    case Statement::TestBlocked:
      return {Blocked, Push};
    case Statement::Loop:
    case Statement::TestFound:
      return {Blocked, Push, Goal, Restore};
    case Statement::Slide:
      return {Push};
    case Statement::TestOut:
      return {Out, Goal, Hit};
    case Statement::TestGoal:
      return {Goal, Hit};
    case Statement::NoteGoal:
      return {Goal};
    case Statement::FindStop:
    case Statement::Remove:
    case Statement::TestLimit:
    case Statement::TestBound:
    case Statement::TestEstimate:
    case Statement::TestSeen:
    case Statement::Remember:
    case Statement::Recurse:
      return {Hit};
    case Statement::TestCut:
      return {Limit, Bound, Estimate, Seen};
    case Statement::NoteCut:
      return {Limit, Estimate};
    case Statement::Restore:
      return {Restore};
    default:
      return {};
  }
}

// A hit that is pruned for one of these reasons never reaches the statement.
EnumSet<Action> prunesBefore(Statement statement) {
  using enum Action;
  switch (statement) {
    case Statement::TestBound:
      return {Limit};
    case Statement::TestEstimate:
      return {Limit, Bound};
    case Statement::TestSeen:
      return {Limit, Bound, Estimate};
    case Statement::Remember:
    case Statement::Recurse:
      return {Limit, Bound, Estimate, Seen};
    default:
      return {};
  }
}

// The step must have one of the statement's events.
bool runsIn(const Trace& trace, Statement statement, Step step) {
  const SearchOptions& options = trace.options();
  const Event event = trace.momentAt(step).event.value();
  if (statement == Statement::Enter) return event.dir == options.order.front();
  if ((statement == Statement::Loop || statement == Statement::TestFound) && !beginsNode(event.action)) {
    if (!isListed(Statement::TestFound, options)) return false;
    // After a goal, each call that has a direction left takes it, comes to this test and returns.
    const bool hasReturned = event.action == Action::Goal && options.has(Switch::EarlyReturn);
    return trace.bestAt(step) && event.dir != options.order.back() && !hasReturned;
  }
  const EnumSet<Action> prunes = prunesBefore(statement);
  return prunes.empty() || step == trace.steps() || !prunes.has(trace.momentAt(step + 1).event.value().action);
}

// This returns, in order, the steps of a statement that runs at most once in a round.
std::vector<Step> rareStepsOf(const Trace& trace, Statement statement) {
  const bool finished = trace.whole().ending == Ending::Finished;
  std::vector<Step> steps;
  if (statement == Statement::Begin) steps.push_back(1);
  if (statement == Statement::GiveUp && finished && !trace.bestAt(trace.steps())) steps.push_back(trace.steps());
  for (const NodeId root : trace.roots()) {
    if (statement == Statement::BeginRound) steps.push_back(trace.node(root).begin + 1);
    if (statement == Statement::EndRound && (finished || root != trace.roots().back()))
      steps.push_back(trace.node(root).end);
  }
  return steps;
}

}  // namespace

std::optional<Step> findStatement(const Trace& trace, Statement statement, Step lowest, Step highest, Heading heading) {
  if (!isListed(statement, trace.options())) return std::nullopt;
  const bool forward = heading == Heading::Forward;
  const EnumSet<Action> events = eventsOf(statement);
  if (events.empty()) {
    std::vector<Step> steps = rareStepsOf(trace, statement);
    std::erase_if(steps, [&](Step step) { return step < lowest || step > highest; });
    if (steps.empty()) return std::nullopt;
    return forward ? steps.front() : steps.back();
  }
  const BreakTest test({.actions = events}, trace.board().size());
  while (lowest <= highest) {
    const std::optional<Step> found = trace.findEvent(test, lowest, highest, heading);
    if (!found || runsIn(trace, statement, *found)) return found;
    if (forward) {
      lowest = *found + 1;
    } else {
      highest = *found - 1;
    }
  }
  return std::nullopt;
}

}  // namespace curling
