// A run, judged and ready to be stepped through.
#pragma once

#include "curling/trace/trace_view.h"
#include "features/your_code/replay/fault.h"

namespace curling {

class Replay : public Calls {
 public:
  explicit Replay(SharedRun run);

  int answer() const { return answer_; }
  bool right() const { return run().printed == answer_; }
  // Whether its calls were read to their end, or to a fault.
  bool followed() const { return run().obstacle == Obstacle::None && (run().end != RunEnd::TooLong || fault_); }
  // Nothing if the answer is right.
  const std::optional<RunFault>& fault() const { return fault_; }
  // Where that one is harmless: the next.
  const std::optional<RunFault>& likelierFault() const { return likelierFault_; }
  // 0 where no line has more to do with it than another.
  int faultLine() const;
  // Where there is most to see: the fault, the end of a run that broke off, or else the start.
  Step tellingStep() const { return fault_ ? fault_->step : (run().brokeOff() ? steps() : 0); }

  // Every throw that the rules allow from a call or along a missed route, and nothing below those.
  TraceView legalTree() const { return {*tree_, tree_->steps()}; }
  std::int64_t callsBelow(const NodePath& path) const;
  int deepest() const { return deepest_; }

 private:
  int answer_;
  int deepest_ = 0;
  std::optional<RunFault> fault_;
  std::optional<RunFault> likelierFault_;
  std::map<NodePath, std::int64_t> callsBelow_;
  std::shared_ptr<const Trace> tree_;
};

// All that a scene is given of a run in one frame.
struct RunView {
  const Replay& replay;
  Step step = 0;
  Step before = 0;  // The step that it is on its way from.
  float progress = 1;
  bool hidesAhead = false;
  bool playing = false;

  const Call* call() const { return step > 0 ? &replay.callAt(step) : nullptr; }
  bool sees(Step other) const { return !hidesAhead || other <= step; }
  const RunFault* fault() const { return replay.fault() && sees(replay.fault()->step) ? &*replay.fault() : nullptr; }
  bool atFault() const { return replay.fault() && replay.fault()->step == step; }
};

}  // namespace curling
