// A RunPlayer plays the calls and returns of a learner's program.
#pragma once

#include "app/model/player.h"
#include "features/your_code/replay/replay.h"

namespace curling {

class RunPlayer final : public Player {
 public:
  // The player opens at the step where there is most to see.
  RunPlayer(const SharedRun& run, const PlaySettings& settings);

  Step lastStep(Side /*side*/) const override { return replay_.steps(); }
  Bookmark bookmark() const override { return {.runStep = step()}; }
  Position positionOf(const Bookmark& bookmark) const override {
    return {Side::Main, std::min(bookmark.runStep.value_or(0), replay_.steps())};
  }

  const Replay& replay() const { return replay_; }
  RunView view(bool hidesAhead) const {
    return {replay_, step(), track(Side::Main).before, animationProgress(), hidesAhead, playing()};
  }

 private:
  std::optional<Step> targetOf(Move move, Heading heading, Position from) const override;
  // Playing stops at the fault.
  std::optional<Step> breakBetween(Position from, Step until) const override;

  Replay replay_;
};

}  // namespace curling
