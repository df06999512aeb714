// This explains why legal calls end in a wrong number: a shortest route was missed, or else the counting is wrong.
#include "curling/solver/solver.h"
#include "features/your_code/replay/wrong_result.h"

namespace curling {
namespace {

using Reason = RunFault::Reason;

bool isGoal(const Moment& moment) { return moment.event && moment.event->action == Action::Goal; }

// This returns the path itself if it has won, or else the path extended by a winning throw, if there is one.
std::optional<NodePath> winAt(const Calls& calls, const NodePath& path) {
  if (isGoal(calls.byRules(path))) return path;
  for (const Dir dir : kDirs) {
    if (isGoal(calls.byRules(path.child(dir)))) return path.child(dir);
  }
  return std::nullopt;
}

class NumberJudge {
 public:
  NumberJudge(const Calls& calls, int answer) : calls_(calls), answer_(answer), printed_(calls.run().printed.value()) {
    for (Step step = 2; step <= calls.steps(); ++step) {
      if (bestAt(step) != bestAt(step - 1) && calls.runningBefore(step) != nullptr) changes_.push_back(step);
    }
  }

  RunFault explain() {
    if (answer_ > 0 && (printed_ == -1 || printed_ > answer_)) return explainTooHigh();
    if (!changes_.empty() && bestAt(changes_.back()) == printed_) return explainChange(changes_.back());
    const std::optional<RunFault> result = printsItsResult(calls_) ? originOfLowResult(calls_) : std::nullopt;
    return result.value_or(at(Reason::OtherNumber, calls_.steps()));
  }

 private:
  // An Attempt says how far the program goes along one shortest route.
  struct Attempt {
    NodePath route;
    int thrown = -1;
    bool noticed = false;
    std::optional<Step> change;
  };

  std::optional<std::int64_t> bestAt(Step step) const {
    return step >= 1 && step <= calls_.steps() ? calls_.eventAt(step).best : std::nullopt;
  }
  RunFault at(Reason reason, Step step) const { return {reason, step, step > 0 ? &calls_.callAt(step) : nullptr}; }

  RunFault explainTooHigh() {
    if (bestAt(calls_.steps()) == answer_) return at(Reason::RightAnswerNotPrinted, calls_.steps());
    for (const Step change : changes_) {
      if (bestAt(change - 1) == answer_) return {Reason::RightAnswerLost, change, calls_.runningBefore(change)};
    }
    tryShortestFrom({});
    if (furthest_.change) return explainChange(*furthest_.change);
    const bool allButWin = furthest_.thrown + 1 >= answer_;
    if (const auto lost =
            allButWin && printsItsResult(calls_) ? resultLostAlong(calls_, furthest_.route) : std::nullopt)
      return *lost;
    if (furthest_.noticed || (allButWin && !bestAt(1) && !printedAnotherRoute()))
      return at(Reason::OtherNumber, calls_.steps());
    const std::span<const Call* const> there = calls_.at(furthest_.route.prefix(furthest_.thrown));
    const Call* const call = there.empty() ? nullptr : there.back();
    return {allButWin ? Reason::WinNotNoticed : Reason::ThrowNotMade,
            call != nullptr ? call->end.value_or(calls_.steps()) : calls_.steps(),
            call,
            calls_.byRules(furthest_.route.prefix(furthest_.thrown + 1)).stone,
            furthest_.route,
            furthest_.thrown};
  }

  // Correct pruning leaves some shortest route whole, so only the one that the program takes furthest can show a miss.
  void tryShortestFrom(const NodePath& path) {
    const Moment moment = calls_.byRules(path);
    Attempt attempt{path, path.length, isGoal(moment)};
    if (!isGoal(moment)) {
      if (moment.event && moment.event->action != Action::Hit) return;
      Board rest = remainingBoard(calls_.board(), moment);
      rest.put(moment.stone, Tile::Start);
      const std::optional<Route> onwards = path.length < answer_ ? solve(rest, answer_ - path.length) : std::nullopt;
      if (!onwards) return;
      for (const Dir dir : *onwards) attempt.route = attempt.route.child(dir);
    }
    if (path.length + 1 >= answer_) lookForNotice(path, attempt);
    const auto rank = [](const Attempt& each) {
      return std::tuple(each.change.has_value(), each.noticed, each.thrown);
    };
    if (rank(attempt) > rank(furthest_)) furthest_ = attempt;
    for (const Dir dir : kDirs) {
      if (!calls_.at(path.child(dir)).empty()) tryShortestFrom(path.child(dir));
    }
  }

  void lookForNotice(const NodePath& path, Attempt& attempt) const {
    for (const Step change : changes_) {
      if (calls_.runningBefore(change)->legal && calls_.runningBefore(change)->path == path) attempt.change = change;
    }
    for (const Call* const call : calls_.at(path)) {
      const std::int64_t returned = call->end ? calls_.eventAt(*call->end).returned.value_or(0) : 0;
      attempt.noticed |= returned > 0 && returned <= std::min(answer_ + 1, kContestLimit);
    }
  }

  bool printedAnotherRoute() const {
    return printed_ == -1 || std::ranges::any_of(calls_.byNode(), [&](const auto& node) {
             return node.first.length + 1 == printed_ && winAt(calls_, node.first);
           });
  }

  RunFault explainChange(Step change) const {
    const Call* const call = calls_.runningBefore(change);
    if (!call->legal) return at(Reason::OtherNumber, calls_.steps());
    const std::optional<NodePath> win = winAt(calls_, call->path);
    if (!win) return {Reason::BestWithoutWin, change, call, call->cell};
    if (bestAt(change) != win->length) return {Reason::BestMiscounted, change, call, call->cell, *win};
    if (win->length > kContestLimit) return {Reason::BestOverLimit, change, call, call->cell, *win};
    return at(Reason::OtherNumber, calls_.steps());
  }

  const Calls& calls_;
  int answer_;
  std::int64_t printed_;
  std::vector<Step> changes_;  // At these steps the best answer so far changes within a call.
  Attempt furthest_;
};

}  // namespace

RunFault explainNumber(const Calls& calls, int answer) { return NumberJudge(calls, answer).explain(); }

}  // namespace curling
