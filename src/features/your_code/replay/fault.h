// A RunFault is where a program that answers wrongly first breaks the rules. Each reason is something that was seen.
#pragma once

#include "features/your_code/replay/calls.h"

namespace curling {

enum class FaultKind : std::uint8_t { Board, Move, Missed, WrongNumber };
constexpr std::string_view nameOf(FaultKind kind) {
  return entryFor(kind, std::array<std::string_view, 4>{"board", "move", "missed", "answer"});
}

struct RunFault {
  // The reasons are grouped by kind, in the order of FaultKind.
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
    WrongResult,
    OtherNumber,
    ShownByLead,  // No call is known to break the rules, but a line reads or prints wrongly.
  };

  Reason reason = Reason::OtherNumber;
  Step step = 0;               // The fault shows at this step.
  const Call* call = nullptr;  // This is null if the program has no call for that place.
  std::optional<Cell> cell;
  NodePath route;  // This is the whole of a missed shortest route, or the winning route that a wrong number is about.
  int thrown = 0;  // The program makes this many throws of a missed route.

  FaultKind kind() const {
    if (reason >= Reason::RightAnswerLost) return FaultKind::WrongNumber;
    if (reason >= Reason::ThrowNotMade) return FaultKind::Missed;
    return reason >= Reason::NotAtStart ? FaultKind::Move : FaultKind::Board;
  }
};

// Some correct programs count a win and let the stone slide on. That is against the rules, but does no harm.
bool slidesOnAfterWin(const Calls& calls, const Call& call);
// firstIllegal() finds the first call or return that breaks the rules. With Skipped, it ignores such slides.
enum class Harmless : std::uint8_t { Counts, Skipped };
std::optional<RunFault> firstIllegal(const Calls& calls, Harmless harmless = Harmless::Counts);
// The run must be complete and legal, and print a number other than `answer`. This is defined in wrong_number.cpp.
RunFault explainNumber(const Calls& calls, int answer);

}  // namespace curling
