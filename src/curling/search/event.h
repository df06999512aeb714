// This file defines the events that the search reports.
#pragma once

#include <algorithm>
#include <string_view>

#include "curling/puzzle/grid.h"

namespace curling {

using Step = std::int64_t;        // Step N is the state after N events.
using NodeNumber = std::int64_t;  // Nodes count from 0 in the order in which a search makes them, roots included.
using Answer = std::optional<int>;

enum class EventKind : std::uint8_t { Push, Hit, Restore, Goal, Prune };
inline constexpr std::array kEventKinds{EventKind::Push, EventKind::Hit, EventKind::Restore, EventKind::Goal,
                                        EventKind::Prune};

// An Action is an event's kind, with the reason if it is a prune. There is one for each line of the search that reports
// an event, in the order of those lines.
enum class Action : std::uint8_t { Blocked, Push, Out, Goal, Hit, Limit, Bound, Estimate, Seen, Restore };
inline constexpr std::array kActions{Action::Blocked, Action::Push,  Action::Out,      Action::Goal, Action::Hit,
                                     Action::Limit,   Action::Bound, Action::Estimate, Action::Seen, Action::Restore};
inline constexpr std::array kPrunes{Action::Blocked, Action::Out,      Action::Limit,
                                    Action::Bound,   Action::Estimate, Action::Seen};

constexpr bool isDeadEnd(Action action) { return action == Action::Blocked || action == Action::Out; }
// These three rely on the order above.
constexpr bool beginsNode(Action action) { return action <= Action::Push; }
constexpr bool isLanding(Action action) { return action >= Action::Out && action <= Action::Hit; }
constexpr bool isCut(Action action) { return action >= Action::Limit && action <= Action::Seen; }
static_assert(std::ranges::is_sorted(kActions) && std::ranges::is_sorted(kEventKinds));
static_assert(beginsNode(Action::Blocked) && std::ranges::count_if(kActions, beginsNode) == 2);
static_assert(isLanding(Action::Goal) && std::ranges::count_if(kActions, isLanding) == 3);
static_assert(isCut(Action::Bound) && isCut(Action::Estimate) && std::ranges::count_if(kActions, isCut) == 4);

constexpr EventKind kindOf(Action action) {
  switch (action) {
    case Action::Push:
      return EventKind::Push;
    case Action::Hit:
      return EventKind::Hit;
    case Action::Restore:
      return EventKind::Restore;
    case Action::Goal:
      return EventKind::Goal;
    default:
      return EventKind::Prune;
  }
}

// Files and flags use these names in every language.
constexpr std::string_view nameOf(EventKind kind) {
  constexpr std::array<std::string_view, 5> kNames{"push", "hit", "restore", "goal", "prune"};
  return kNames[static_cast<int>(kind)];
}

constexpr std::string_view nameOf(Action action) {
  constexpr std::array<std::string_view, 10> kNames{"blocked", "push",  "out",      "goal", "hit",
                                                    "limit",   "bound", "estimate", "seen", "restore"};
  return kNames[static_cast<int>(action)];
}

inline constexpr int kNoBest = 1000;  // This is greater than any depth, so that it cuts nothing.
constexpr Answer answerOf(int best) { return best == kNoBest ? Answer{} : best; }

struct Event {
  Action action = Action::Push;
  Dir dir = Dir::Left;
  int round = 0;  // Rounds count from 1 with deepening. Without it, this is 0.
  int depth = 0;
  Cell from;
  Cell to;                   // The throw ends here; its push has this too. The block that it hits is on the next cell.
  int best = kNoBest;        // This is the best answer before this event.
  int estimate = 0;          // For Action::Estimate, this is the lower bound that caused the cut.
  NodeNumber firstSeen = 0;  // For Action::Seen, this is the node that was searched first.

  Cell block() const { return neighbour(to, dir); }
  bool operator==(const Event&) const = default;
};

class Counts {
 public:
  Step& operator[](Action action) { return counts_[static_cast<int>(action)]; }
  Step operator[](Action action) const { return counts_[static_cast<int>(action)]; }
  Step of(EventKind kind) const {
    Step sum = 0;
    for (const Action action : kActions) sum += kindOf(action) == kind ? (*this)[action] : 0;
    return sum;
  }
  Step events() const {
    Step sum = 0;
    for (const Step count : counts_) sum += count;
    return sum;
  }
  Counts& operator+=(const Counts& more) {
    for (const Action action : kActions) (*this)[action] += more[action];
    return *this;
  }
  bool operator==(const Counts&) const = default;

 private:
  std::array<Step, kActions.size()> counts_{};
};

inline Step landingsIn(const Counts& counts) {
  return counts[Action::Out] + counts[Action::Goal] + counts[Action::Hit];
}

// An Ending says why a search ended. Halted means that it reached a cap on its events or was cancelled. LogFull means
// that its recording reached the memory limit. Counting means that it is still running, so the result is partial.
enum class Ending : std::uint8_t { Finished, Halted, MemoFull, QueueFull, LogFull, Counting };

}  // namespace curling
