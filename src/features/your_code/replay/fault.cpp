#include "features/your_code/replay/fault.h"

#include "curling/puzzle/rink.h"
#include "curling/puzzle/transform.h"
#include "features/your_code/replay/own_board.h"

namespace curling {
namespace {

using Reason = RunFault::Reason;

// This says whether the cell changes a throw from the call that returns here. The throw must be one for which no call
// was made, or one that wins because of the cell just as the best answer changes.
bool bendsOpenThrow(const Calls& calls, Step step, Cell cell) {
  const Call& call = calls.callAt(step);
  const bool improves = calls.eventAt(step).best != calls.eventAt(step - 1).best;
  if (!call.legal || call.cell == calls.board().goal() || cell == calls.board().goal() || cell == call.broke)
    return false;
  // This call only passes on its callee's success, and tries nothing more.
  const std::optional<std::int64_t> returned = calls.eventAt(step).returned;
  if (!improves && returned > 0 && returned <= kContestLimit && returned == calls.eventAt(step - 1).returned)
    return false;
  const Rink right(remainingBoard(calls.board(), calls.byRules(call.path)));
  Rink own = right;
  own.toggleBlock(cell);
  return std::ranges::any_of(kDirs, [&](Dir dir) {
    const Throw due = right.slide(call.cell, dir);
    const Throw made = own.slide(call.cell, dir);
    const bool open = calls.at(call.path.child(dir)).empty() || (improves && made.landing == Landing::Goal);
    return open && (due.landing != made.landing || due.to != made.to);
  });
}

// A correct program may leave a copy changed, or end its search early. So a difference at a return counts only if it
// reaches a later call, or the last throws of a call that is still waiting.
bool matters(const Calls& calls, Step step, Cell cell) {
  const std::optional<bool> lasts = lastsUntilNextCall(calls, step, cell);
  if (lasts || calls.run().array->restoresLate) return lasts == true;
  for (; step <= calls.steps() && std::ranges::count(differencesAt(calls, step), cell) > 0; ++step) {
    if (bendsOpenThrow(calls, step, cell)) return true;
  }
  return false;
}

std::optional<RunFault> boardFaultAt(const Calls& calls, Step step) {
  const Call& call = calls.callAt(step);
  for (const Cell cell : differencesAt(calls, step)) {
    if (step == call.begin || matters(calls, step, cell))
      return RunFault{ownsBlock(calls, step, cell) ? Reason::BlockTooMany : Reason::BlockMissing, step, &call, cell};
  }
  const Cell goal = calls.board().goal();
  const std::int64_t due = calls.run().array->valueOf(Tile::Goal);
  if (step != call.begin || (call.legal && call.cell == goal) || ownValue(calls, step, goal).value_or(due) == due)
    return std::nullopt;
  return RunFault{Reason::GoalMissing, step, &call, goal};
}

}  // namespace

bool slidesOnAfterWin(const Calls& calls, const Call& call) {
  if (call.legal || call.caller == nullptr || !call.caller->legal) return false;
  const Cell goal = calls.board().goal();
  const std::vector<Cell> line = cellsAlong(call.caller->cell, calls.board().size().nearest(call.cell));
  const bool straight = call.cell.row == call.caller->cell.row || call.cell.col == call.caller->cell.col;
  const bool counted = calls.eventAt(call.begin).best != calls.eventAt(1).best;
  return straight && counted && std::ranges::count(line, goal) > 0 && std::ranges::any_of(kDirs, [&](Dir dir) {
           return call.caller->cell != goal && calls.byRules(call.path.child(dir)).event->action == Action::Goal;
         });
}

std::optional<RunFault> firstIllegal(const Calls& calls, Harmless harmless) {
  for (Step step = 1; step <= calls.steps(); ++step) {
    const Call& call = calls.callAt(step);
    if (harmless == Harmless::Skipped && slidesOnAfterWin(calls, call)) {
      step = call.end.value_or(calls.steps());
      continue;
    }
    const bool misplaced = !call.legal && call.caller == nullptr && !calls.run().firstThrowOutside;
    // If the board was read wrongly, that is the reason why the first call is not at the start.
    if (const std::optional<RunFault> fault =
            calls.run().array && (call.legal || misplaced) ? boardFaultAt(calls, step) : std::nullopt)
      return fault;
    if (!call.legal) return RunFault{misplaced ? Reason::NotAtStart : Reason::NoSuchThrow, step, &call, call.cell};
  }
  return std::nullopt;
}

}  // namespace curling
