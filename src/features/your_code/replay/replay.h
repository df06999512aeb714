// A Replay is a run that has been judged and is ready to be stepped through.
#pragma once

#include "curling/trace/trace_view.h"
#include "features/your_code/replay/fault.h"

namespace curling {

class Replay : public Calls {
 public:
  explicit Replay(SharedRun run);

  int answer() const { return answer_; }
  bool right() const { return run().printed == answer_; }
  // This says whether the program's calls were read to their end, or to a fault.
  bool followed() const { return run().obstacle == Obstacle::None && (run().end != RunEnd::TooLong || fault_); }
  bool passes() const { return followed() && right() && run().finding != Finding::FailsElsewhere; }
  // This is empty if the answer is correct.
  const std::optional<RunFault>& fault() const { return fault_; }
  // If the first fault is harmless, this holds the next one.
  const std::optional<RunFault>& likelierFault() const { return likelierFault_; }
  // This returns 0 if no line has more to do with the fault than any other.
  int faultLine() const;
  // This returns the last call before the step whose throw hit the cell. It may be null.
  const Call* lastToBreak(Cell cell, Step before) const;
  // This is the step with the most to see: the fault, the end of a run that broke off, or else the start.
  Step tellingStep() const {
    if (fault_) return fault_->step;
    return run().brokeOff() ? steps() : 0;
  }

  // This tree has every throw that the rules allow from a call or along a missed route, and nothing below those.
  TraceView legalTree() const { return {*tree_, tree_->steps()}; }
  std::int64_t callsBelow(const NodePath& path) const;
  // These say whether the program's own board, or its stone, is other than the rules give: at a step, or at any.
  bool ownBoardDiffersAt(Step step) const;
  bool ownBoardEverDiffers() const { return ownBoardEverDiffers_; }
  int deepest() const { return deepest_; }

 private:
  int answer_;
  int deepest_ = 0;
  bool ownBoardEverDiffers_ = false;
  std::optional<RunFault> fault_;
  std::optional<RunFault> likelierFault_;
  std::map<NodePath, std::int64_t> callsBelow_;
  std::shared_ptr<const Trace> tree_;
};

// A RunView is all that a scene is given of a run in one frame.
struct RunView {
  const Replay& replay;
  Step step = 0;
  Step before = 0;  // The animation comes from this step.
  float progress = 1;
  bool hidesAhead = false;
  bool playing = false;

  const Call* call() const { return step > 0 ? &replay.callAt(step) : nullptr; }
  bool sees(Step other) const { return !hidesAhead || other <= step; }
  const RunFault* fault() const { return replay.fault() && sees(replay.fault()->step) ? &*replay.fault() : nullptr; }
  bool atFault() const { return replay.fault() && replay.fault()->step == step; }
};

}  // namespace curling
