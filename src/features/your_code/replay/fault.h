// Where a program that answers wrongly first leaves the rules. Each reason is something that was seen.
#pragma once

#include "features/your_code/replay/calls.h"

namespace curling {

enum class FaultKind : std::uint8_t { Board, Move, Missed, WrongNumber };
constexpr std::string_view nameOf(FaultKind kind) {
  return entryFor(kind, std::array<std::string_view, 4>{"board", "move", "missed", "answer"});
}

struct RunFault {
  // By kind, in the order of the kinds.
  enum class Reason : std::uint8_t {
    BlockMissing,
    BlockTooMany,
    GoalMissing,
    NotAtStart,
    StartIgnored,
    NoSuchThrow,
    ThrowNotMade,
    WinNotNoticed,
    RightAnswerLost,
    RightAnswerNotPrinted,
    BestWithoutWin,
    BestMiscounted,
    BestOverLimit,
    BestFromBefore,
    OtherNumber,
  };

  Reason reason = Reason::OtherNumber;
  Step step = 0;               // At which it shows.
  const Call* call = nullptr;  // Null if the program has none for that place.
  std::optional<Cell> cell;
  NodePath route;  // A missed shortest route, whole; or the winning one that a wrong number is about.
  int thrown = 0;  // How many throws of a missed route the program makes.

  FaultKind kind() const {
    if (reason >= Reason::RightAnswerLost) return FaultKind::WrongNumber;
    if (reason >= Reason::ThrowNotMade) return FaultKind::Missed;
    return reason >= Reason::NotAtStart ? FaultKind::Move : FaultKind::Board;
  }
};

// Some right programs count a win and let the stone slide on. That is against the rules, but does no harm.
bool slidesOnAfterWin(const Calls& calls, const Call& call);
// The first call or return that breaks the rules; or the first that is not in such a slide.
enum class Harmless : std::uint8_t { Counts, Skipped };
std::optional<RunFault> firstIllegal(const Calls& calls, Harmless harmless = Harmless::Counts);
// For a whole run that has none of those, and prints another number than `answer`. In wrong_number.cpp.
RunFault explainNumber(const Calls& calls, int answer);

}  // namespace curling
