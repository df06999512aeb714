// Moving through a learner's calls and returns.
#pragma once

#include "calls/replay.h"
#include "trace/breakpoints.h"

namespace curling {

class RunPlayer {
 public:
  // Another run opens where there is most to see. An empty one leaves it with none.
  void show(const SharedRun& run);
  const Replay* replay() const { return replay_.get(); }
  std::optional<RunView> view(bool hidesAhead) const;
  Step step() const { return step_; }

  // These need a run. Steps are clamped to it, and all but the last two pause.
  void seek(Step step);
  // Over the call that begins next, or out of the one that is running; likewise backwards.
  void stepOver(Heading heading);
  void stepOut(Heading heading);
  void arrive() { seek(destination_.value_or(step_)); }
  void playOrPause();
  // Plays on to a later step within a few seconds; jumps to an earlier one.
  void travelTo(Step step, std::optional<double> speed = {});

  void pause();
  bool playing() const { return playing_; }
  bool travelling() const { return destination_.has_value(); }
  // Playing stops at the fault.
  void update(double seconds, double stepsASecond);
  bool animating() const { return playing_ || progress_ < 1; }
  void finishAnimation() { progress_ = 1; }

 private:
  void moveTo(Step step, double seconds);

  std::unique_ptr<const Replay> replay_;
  Step step_ = 0;
  Step before_ = 0;
  std::optional<Step> destination_;
  double travelSpeed_ = 0;
  double owed_ = 0;  // The fraction of a step that playing has earned.
  double progress_ = 1;
  double duration_ = 1;
  bool playing_ = false;
};

}  // namespace curling
