#include "features/your_code/replay/replay.h"

#include "curling/solver/solver.h"
#include "curling/trace/record.h"
#include "features/your_code/replay/own_board.h"

namespace curling {
namespace {

void logThrowsFrom(const Calls& calls, const NodePath& path, const NodePath& missed, EventLog& log) {
  for (const Dir dir : kDirs) {
    const NodePath child = path.child(dir);
    const bool called = !calls.at(child).empty();
    if (child.length > kContestLimit && !called) continue;
    const Event landed = calls.byRules(child).event.value();
    const auto add = [&](Action action) {
      Event event = landed;
      event.action = action;
      log.add(event, child);
    };
    if (landed.action != Action::Blocked) add(Action::Push);
    add(landed.action);
    if (landed.action != Action::Hit) continue;
    if (called || child.leadsTo(missed)) logThrowsFrom(calls, child, missed, log);
    add(Action::Restore);
  }
}

}  // namespace

Replay::Replay(SharedRun run) : Calls(std::move(run)), answer_(answerNumber(solve(board()))) {
  const Run& seen = this->run();
  const bool whole = seen.printed && seen.end == RunEnd::Finished && seen.obstacle == Obstacle::None;
  const auto firstFault = [&](Harmless harmless) {
    const std::optional<RunFault> illegal = firstIllegal(*this, harmless);
    return illegal || !whole ? illegal : explainNumber(*this, answer_);
  };
  if (!right()) fault_ = firstFault(Harmless::Counts);
  if (fault_ && fault_->kind() == FaultKind::Move && slidesOnAfterWin(*this, *fault_->call))
    likelierFault_ = firstFault(Harmless::Skipped);
  if (!right() && !fault_ && seen.blindCallLine) fault_ = RunFault{RunFault::Reason::StartIgnored};
  if (!right() && !fault_ && seen.lead && seen.lead->kind != Lead::Kind::BreaksOff)
    fault_ = RunFault{RunFault::Reason::ShownByLead, seen.lead->kind == Lead::Kind::ReturnsNone ? steps() : 0};
  for (const Call& call : all()) {
    deepest_ = std::max(deepest_, call.depth);
    for (int length = 0; length < call.path.length + (call.legal ? 0 : 1); ++length)
      ++callsBelow_[call.path.prefix(length)];
  }
  for (Step step = 1; step <= steps() && !ownBoardEverDiffers_; ++step) ownBoardEverDiffers_ = ownBoardDiffersAt(step);
  const std::unique_ptr<EventLog> log = EventLog::begin(board(), {}, EventLog::Boards::OneForEach);
  log->beginRound();
  logThrowsFrom(*this, {}, fault_ && fault_->kind() == FaultKind::Missed ? fault_->route : NodePath{}, *log);
  tree_ = log->finish(Ending::Finished);
}

bool Replay::ownBoardDiffersAt(Step step) const {
  if (!run().array || step == 0) return false;
  const Cell goal = board().goal();
  return !callAt(step).legal || !differencesAt(*this, step).empty() ||
         ownValue(*this, step, goal) != run().array->valueOf(Tile::Goal);
}

int Replay::faultLine() const {
  if (!fault_) return 0;
  if (run().lead) return run().lead->line;
  if (fault_->reason == RunFault::Reason::StartIgnored) return run().blindCallLine.value();
  if (fault_->call == nullptr || fault_->reason == RunFault::Reason::OtherNumber) return 0;
  if (fault_->reason == RunFault::Reason::BlockMissing) {
    if (const Call* const breaker = lastToBreak(fault_->cell.value(), fault_->step))
      return eventAt(breaker->begin).line;
  }
  // The line of a return is often only the function's closing brace.
  return eventAt(fault_->step).call ? eventAt(fault_->step).line : 0;
}

const Call* Replay::lastToBreak(Cell cell, Step before) const {
  const auto breaks = [&](const Call& call) { return call.begin < before && call.broke == cell; };
  const auto found = std::find_if(all().rbegin(), all().rend(), breaks);
  return found != all().rend() ? &*found : nullptr;
}

std::int64_t Replay::callsBelow(const NodePath& path) const {
  const auto found = callsBelow_.find(path);
  return found == callsBelow_.end() ? 0 : found->second;
}

}  // namespace curling
