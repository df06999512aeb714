// A RecordingPlayer plays the lines and calls of any recorded program.
#pragma once

#include "app/model/player.h"
#include "curling/document/run.h"
#include "features/your_code/step_scene/recording_view.h"

namespace curling {

class RecordingPlayer final : public Player {
 public:
  RecordingPlayer(const SharedRecording& recording, const SharedRun& run, const ViewSettings& view,
                  const PlaySettings& settings);

  // The player keeps its step if the recording is the same one, or has only grown. Otherwise it goes to the end, where
  // the output and any crash are. While a program is still being recorded, it waits at the start. If the same
  // program has a run with a lead on the same input, the player goes to that lead instead of the end.
  void show(const SharedRecording& recording, const SharedRun& run, const ViewSettings& view);

  Step lastStep(Side /*side*/) const override { return recording().lastStep(); }
  bool counting(Side /*side*/) const override { return recording().end() == RecordingEnd::NotYet; }
  Bookmark bookmark() const override { return {.runStep = step()}; }
  Position positionOf(const Bookmark& bookmark) const override {
    return {Side::Main, std::min(bookmark.runStep.value_or(0), lastStep(Side::Main))};
  }
  RecordingView view(bool hidesAhead) const { return {shown_, static_cast<Id>(step()), hidesAhead, playing()}; }

 private:
  const Recording& recording() const { return *shown_->shared(); }
  void open(const SharedRun& run);
  // This returns the nearest step after or before `from` that fits. It looks only as far as `until`.
  std::optional<Step> find(Step from, Step until, const std::function<bool(const RecordedStep&)>& fits) const;
  Step endOf(Heading heading) const { return heading == Heading::Forward ? lastStep(Side::Main) : 0; }

  Step neighbourOf(Position from, Heading heading) const override;
  std::optional<Step> targetOf(Move move, Heading heading, Position from) const override;
  std::optional<Step> breakBetween(Position from, Step until) const override;

  std::shared_ptr<const ShownRecording> shown_;
  std::int64_t movesWhenOpened_ = 0;
};

}  // namespace curling
