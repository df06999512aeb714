#include "curling/narration/words.h"
#include <cmath>

#include "curling/search/limits.h"

namespace curling {
namespace {

std::string goalSentence(const SearchOptions& options, const Event& event) {
  if (options.breadthFirst())
    return options.mistake == Mistake::None ? say(Msg::GoalBreadthFirst, with<"depth">(event.depth))
                                            : say(Msg::GoalEndsFaultyQueue, with<"depth">(event.depth));
  if (options.has(Switch::Deepening)) return say(Msg::GoalInRound, with<"depth">(event.depth));
  if (options.mistake == Mistake::FirstGoal) return say(Msg::GoalEndsSearch, with<"depth">(event.depth));
  const std::string then = options.has(Switch::EarlyReturn) ? say(Msg::GoalReturns) : "";
  if (event.best == kNoBest) return inTurn({say(Msg::GoalFirst, with<"depth">(event.depth)), then});
  if (event.depth < event.best)
    return inTurn({say(Msg::GoalBetter, with<"depth">(event.depth), with<"best">(event.best)), then});
  return inTurn({say(Msg::GoalNoBetter, with<"depth">(event.depth), with<"best">(event.best)), then});
}

std::string hitSentence(const Board& board, const Event& event) {
  if (!board.size().contains(event.block()))
    return say(Msg::HitEdge, with<"depth">(event.depth), with<"cell">(cellText(event.to)));
  return inTurn({say(Msg::HitBlock, with<"depth">(event.depth), with<"direction">(wordOf(event.dir)),
                     with<"block">(cellText(event.block()))),
                 event.to == event.from ? say(Msg::StoneStays, with<"cell">(cellText(event.to)))
                                        : say(Msg::StoneStops, with<"cell">(cellText(event.to)))});
}

std::string limitSentence(const SearchOptions& options, const Event& event) {
  if (event.round > 0) return say(Msg::CutForRound, with<"count">(event.depth), with<"round">(event.round));
  if (event.depth > options.limit)
    return say(Msg::CutOverLimit, with<"count">(event.depth), with<"limit">(options.limit));
  return say(Msg::CutAtLimit, with<"count">(event.depth), with<"limit">(options.limit));
}

std::string estimateSentence(const SearchOptions& options, const Event& event) {
  if (event.estimate == Estimate::kUnreachable) return say(Msg::CutUnreachable, with<"cell">(cellText(event.to)));
  const int limit = event.round > 0 ? event.round : options.limit;
  const int sum = event.depth + event.estimate;
  if (event.best - 1 < limit)
    return say(Msg::CutEstimateOverBest, with<"count">(event.depth), with<"more">(event.estimate),
               with<"cell">(cellText(event.to)), with<"sum">(sum), with<"best">(event.best));
  return say(Msg::CutEstimateOverLimit, with<"count">(event.depth), with<"more">(event.estimate),
             with<"cell">(cellText(event.to)), with<"sum">(sum), with<"limit">(limit));
}

std::string seenSentence(const SearchOptions& options, const Event& event) {
  if (options.mistake == Mistake::VisitedCell) return say(Msg::CutVisited, with<"cell">(cellText(event.to)));
  return say(Msg::CutSeen, with<"cell">(cellText(event.to)), with<"count">(event.depth));
}

std::string restoreSentence(const Board& board, const Event& event) {
  if (!board.size().contains(event.block()))
    return say(Msg::RestoreEdge, with<"depth">(event.depth), with<"cell">(cellText(event.from)));
  return say(Msg::RestoreBlock, with<"depth">(event.depth), with<"block">(cellText(event.block())),
             with<"cell">(cellText(event.from)));
}

// This adds what a breadth-first search does without an event of its own. Whether a memo lets a board join the queue is
// known only one step later.
std::string withQueue(const SearchOptions& options, const Event& event, const std::string& sentence) {
  if (!options.breadthFirst()) return sentence;
  if (beginsNode(event.action) && event.dir == options.order.front())
    return inTurn({say(event.depth == 1 ? Msg::TakesStart : Msg::TakesEntry), sentence});
  const bool surelyJoins = event.depth < options.limit && options.switches.empty() && options.mistake == Mistake::None;
  return inTurn({sentence, event.action == Action::Hit && surelyJoins ? say(Msg::JoinsQueue) : ""});
}

std::string haltText(Ending ending, Step events) {
  if (ending == Ending::QueueFull)
    return say(Msg::HaltedByQueue, with<"count">(events), with<"size">(kMaxQueueBytes >> 20U));
  if (ending == Ending::LogFull) return say(Msg::HaltedByLog, with<"count">(events), with<"size">(kMaxLogBytes >> 20U));
  if (ending == Ending::MemoFull)
    return kLittleMemory ? say(Msg::HaltedByPageMemo, with<"count">(events), with<"size">(kMaxMemoBytes >> 20U))
                         : say(Msg::HaltedByMemo, with<"count">(events));
  return kLittleMemory ? say(Msg::HaltedByPageCap, with<"count">(events))
                       : say(Msg::HaltedByCap, with<"count">(events));
}

}  // namespace

std::string wordOf(Dir dir) {
  return say(entryFor(dir, std::array{Msg::DirLeft, Msg::DirUp, Msg::DirRight, Msg::DirDown}));
}

std::string wordOf(EventKind kind) {
  return say(
      entryFor(kind, std::array{Msg::EventPush, Msg::EventHit, Msg::EventRestore, Msg::EventGoal, Msg::EventPrune}));
}

std::string wordOf(Action action) {
  return say(entryFor(
      action, std::array{Msg::ReasonBlocked, Msg::EventPush, Msg::ReasonOut, Msg::EventGoal, Msg::EventHit,
                         Msg::ReasonLimit, Msg::ReasonBound, Msg::ReasonEstimate, Msg::ReasonSeen, Msg::EventRestore}));
}

std::string reasonWordOf(Action reason) { return reason == Action::Out ? say(Msg::BriefOut) : wordOf(reason); }

std::string shownKindWordOf(Action action) {
  return isDeadEnd(action) ? say(Msg::EventDeadEnd) : wordOf(kindOf(action));
}

std::string throwsText(std::int64_t count) { return say(Msg::CountThrows, with<"count">(count)); }

std::string speedText(double stepsASecond) {
  return stepsASecond < 1 ? say(Msg::SlowSpeed, with<"seconds">(std::llround(1 / stepsASecond)))
                          : say(Msg::StepsASecond, with<"steps">(std::llround(stepsASecond), abbreviated));
}

Wording wordingOf(Switch value) {
  return entryFor(value, std::to_array<Wording>({{Msg::SwitchEarlyReturn, Msg::SwitchEarlyReturnMeaning},
                                                 {Msg::SwitchBound, Msg::SwitchBoundMeaning},
                                                 {Msg::SwitchEstimate, Msg::SwitchEstimateMeaning},
                                                 {Msg::SwitchMemo, Msg::SwitchMemoMeaning},
                                                 {Msg::SwitchDeepening, Msg::SwitchDeepeningMeaning}}));
}

Wording wordingOf(Strategy strategy) {
  return entryFor(strategy, std::to_array<Wording>({{Msg::StrategyExhaustive, Msg::StrategyExhaustiveMeaning},
                                                    {Msg::StrategyEarlyReturn, Msg::StrategyEarlyReturnMeaning},
                                                    {Msg::StrategyBound, Msg::StrategyBoundMeaning},
                                                    {Msg::StrategyMemo, Msg::StrategyMemoMeaning},
                                                    {Msg::StrategyDeepening, Msg::StrategyDeepeningMeaning},
                                                    {Msg::StrategyIda, Msg::StrategyIdaMeaning},
                                                    {Msg::StrategyBfs, Msg::StrategyBfsMeaning}}));
}

std::string titleOf(const SearchOptions& options) {
  if (options.breadthFirst() && (options.mistake != Mistake::None || options.has(Switch::Memo)))
    return say(Msg::BreadthFirstWith, with<"option">(say(options.has(Switch::Memo) ? wordingOf(Switch::Memo).title
                                                                                   : infoOf(options.mistake).title)));
  if (options.mistake != Mistake::None) return say(infoOf(options.mistake).title);
  if (const std::optional<Strategy> strategy = strategyOf(options)) return say(wordingOf(*strategy).title);
  std::string title;
  for (const SwitchInfo& info : allSwitches()) {
    if (options.has(info.value)) title.append(title.empty() ? "" : " + ").append(say(wordingOf(info.value).title));
  }
  return title;
}

std::string sentenceOf(const Board& board, const SearchOptions& options, const Event& event) {
  switch (event.action) {
    case Action::Blocked:
      return withQueue(options, event,
                       say(Msg::ThrowBlocked, with<"depth">(event.depth), with<"direction">(wordOf(event.dir)),
                           with<"block">(cellText(event.block()))));
    case Action::Push:
      return withQueue(options, event,
                       say(Msg::ThrowPushes, with<"depth">(event.depth), with<"direction">(wordOf(event.dir)),
                           with<"cell">(cellText(event.from))));
    case Action::Out:
      return say(Msg::ThrowSlidesOff, with<"depth">(event.depth), with<"direction">(wordOf(event.dir)));
    case Action::Goal:
      return goalSentence(options, event);
    case Action::Hit:
      return withQueue(options, event, hitSentence(board, event));
    case Action::Limit:
      return limitSentence(options, event);
    case Action::Bound:
      return say(Msg::CutByBound, with<"count">(event.depth), with<"best">(event.best));
    case Action::Estimate:
      return estimateSentence(options, event);
    case Action::Seen:
      return seenSentence(options, event);
    case Action::Restore:
      return restoreSentence(board, event);
  }
  return {};
}

std::string sentenceAt(const TraceView& view) {
  const Moment moment = view.moment();
  if (moment.event) return sentenceOf(view.board(), view.options(), *moment.event);
  return say(Msg::NothingTried, with<"cell">(cellText(moment.stone)));
}

std::string outcomeText(const TraceView& view, NodeId id) {
  const Action outcome = view.node(id).outcome;
  if (outcome == Action::Hit && view.children(id).empty()) {
    const bool queued =
        view.options().breadthFirst() && (view.node(id).decided < view.horizon() || view.whole() != nullptr);
    return queued ? say(Msg::OutcomeQueued) : wordOf(outcome);  // What follows is past the horizon.
  }
  return say(entryFor(outcome, std::array{Msg::OutcomeBlocked, Msg::OutcomeSliding, Msg::OutcomeOut, Msg::OutcomeGoal,
                                          Msg::OutcomeSearched, Msg::OutcomeLimit, Msg::OutcomeBound,
                                          Msg::OutcomeEstimate, Msg::OutcomeSeen}));
}

std::string verdictOf(const SearchOptions& options, Ending ending, const Counts& counts,
                      const std::optional<Route>& best) {
  if (ending != Ending::Finished) {
    return inTurn({haltText(ending, counts.events()),
                   best ? say(Msg::HaltedWithBest, with<"best">(std::ssize(*best))) : say(Msg::HaltedWithoutGoal)});
  }
  if (options.mistake != Mistake::None) {
    return best ? say(Msg::FaultyAnswer, with<"best">(std::ssize(*best)), with<"route">(arrowsOf(*best)))
                : say(Msg::FaultyNoAnswer);
  }
  if (best) return say(Msg::AnswerIs, with<"best">(std::ssize(*best)), with<"route">(arrowsOf(*best)));
  if (counts[Action::Limit] + counts[Action::Estimate] > 0)
    return say(Msg::NoRouteWithin, with<"count">(options.limit));
  return say(Msg::NoRouteAtAll);
}

std::string totalText(const TraceView& view, const std::string& number) {
  return view.counting() ? say(Msg::OrMore, with<"number">(number)) : number;
}

std::string verdictOf(const TraceView& view) {
  const WholeSearch* const whole = view.whole();
  assert(whole != nullptr && !view.counting());
  return verdictOf(view.options(), whole->ending, whole->totals, view.at(whole->steps).bestRoute());
}

}  // namespace curling
