#include "curling/trace/comparison.h"

#include "curling/search/mistakes.h"
#include "curling/trace/moves.h"
#include "curling/trace/places.h"

namespace curling {
namespace {

// This returns what the event does, without the details that only one of two searches may know.
auto deedOf(const Event& event) {
  const Cell to = event.action == Action::Push ? Cell{} : event.to;
  return std::tuple{event.action, event.dir, event.depth, std::max(event.round, 1), to};
}

// Two searches that have been the same so far stay the same until one of them has an event with one of these actions.
EnumSet<Action> partingActions(const SearchOptions& a, const SearchOptions& b) {
  EnumSet<Action> actions;
  if (a.walk != b.walk || a.order != b.order) {
    for (const Action action : kActions) actions.set(action, true);
    return actions;
  }
  const auto byMistake = [&](Mistake mistake) { return (a.mistake == mistake) != (b.mistake == mistake); };
  const auto bySwitch = [&](Switch value) { return a.has(value) != b.has(value); };
  const bool inRounds = a.has(Switch::Deepening) && b.has(Switch::Deepening);
  const bool byLimit =
      bySwitch(Switch::Deepening) || (!inRounds && limitUnder(a.mistake, a.limit) != limitUnder(b.mistake, b.limit));
  actions.set(Action::Blocked, byMistake(Mistake::AdjacentThrow));
  actions.set(Action::Out, byMistake(Mistake::EdgeWall));
  actions.set(Action::Goal,
              bySwitch(Switch::EarlyReturn) || bySwitch(Switch::Deepening) || byMistake(Mistake::FirstGoal));
  actions.set(Action::Limit, byLimit);
  actions.set(Action::Bound, bySwitch(Switch::Bound));
  actions.set(Action::Estimate, bySwitch(Switch::Estimate) || byLimit);
  actions.set(Action::Seen, bySwitch(Switch::Memo) || byMistake(Mistake::VisitedCell));
  actions.set(Action::Restore, byMistake(Mistake::NoRestore));
  return actions;
}

}  // namespace

bool stepsByPlace(const Trace& a, const Trace& b) {
  return a.options().walk == b.options().walk && a.options().order == b.options().order &&
         a.options().has(Switch::Deepening) == b.options().has(Switch::Deepening);
}

Agreement agreementOf(const Trace& a, const Trace& b, Step known, Progress* progress) {
  const Step shared = std::min(a.steps(), b.steps());
  const Breakpoints parting{partingActions(a.options(), b.options())};
  std::array<Step, 2> nextParting{};  // There is one step for each search.
  for (Step step = known + 1; step <= shared; ++step) {
    const Event event = a.momentAt(step).event.value();
    if (deedOf(event) != deedOf(b.momentAt(step).event.value())) return {step - 1, Agreement::Then::TheyDiffer};
    // If a goal ends only one search, no event shows that until the other search tries its next direction.
    if (!beginsNode(event.action)) continue;
    if (progress != nullptr && !progress->reach(step)) return {step, Agreement::Then::NotYetKnown};
    for (std::size_t side = 0; const Trace* const trace : {&a, &b}) {
      Step& next = nextParting[side++];
      if (next <= step) next = findBreak(*trace, parting, step, shared).value_or(shared + 1);
    }
    step = std::ranges::min(nextParting) - 1;
  }
  const auto endsThere = [&](Ending ending) {
    return (a.steps() == shared && a.whole().ending == ending) || (b.steps() == shared && b.whole().ending == ending);
  };
  const auto haltsThere = [&](const Trace& trace) {
    return trace.steps() == shared && trace.whole().ending != Ending::Finished;
  };
  if (endsThere(Ending::Counting)) return {shared, Agreement::Then::NotYetKnown};
  if (haltsThere(a) || haltsThere(b)) return {shared, Agreement::Then::Unknown};
  return {shared, a.steps() == b.steps() ? Agreement::Then::BothEnd : Agreement::Then::TheyDiffer};
}

std::strong_ordering compareSteps(const Trace& a, Step stepA, const Trace& b, Step stepB) {
  if (!stepsByPlace(a, b) || stepA == 0 || stepB == 0) return stepA <=> stepB;
  return compare(placeAt(a, stepA), placeAt(b, stepB), a.options());
}

Step matchingStep(const Trace& leader, Step step, const Trace& follower) {
  if (!stepsByPlace(leader, follower) || step == 0) return std::min(step, follower.steps());
  const Place place = placeAt(leader, step);
  if (const std::optional<Step> same = stepOf(follower, place)) return *same;
  Step reached = 0;
  for (Step beyond = follower.steps() + 1; beyond - reached > 1;) {
    const Step middle = reached + (beyond - reached) / 2;
    if (compare(placeAt(follower, middle), place, leader.options()) <= 0) {
      reached = middle;
    } else {
      beyond = middle;
    }
  }
  return reached;
}

}  // namespace curling
