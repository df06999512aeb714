#include "workspace/run_player.h"

#include "workspace/pace.h"

namespace curling {

void RunPlayer::show(const SharedRun& run) {
  if (replay_ ? replay_->shared() == run : !run) return;
  *this = {};
  if (!run) return;
  replay_ = std::make_unique<const Replay>(run);
  step_ = before_ = replay_->tellingStep();
}

std::optional<RunView> RunPlayer::view(bool hidesAhead) const {
  if (!replay_) return std::nullopt;
  return RunView{*replay_, step_, before_, static_cast<float>(progress_), hidesAhead, playing_};
}

void RunPlayer::moveTo(Step step, double seconds) {
  step = std::clamp<Step>(step, 0, replay_->steps());
  if (step == step_) return;
  before_ = std::exchange(step_, step);
  progress_ = 0;
  duration_ = seconds;
}

void RunPlayer::pause() {
  playing_ = false;
  destination_.reset();
}

void RunPlayer::seek(Step step) {
  pause();
  moveTo(step, pace::kStepSeconds);
}

void RunPlayer::stepOver(Heading heading) {
  const bool forward = heading == Heading::Forward;
  const Call* const call = step_ > 0 ? &replay_->callAt(step_) : nullptr;
  if (call == nullptr || forward != (call->begin == step_)) return seek(step_ + (forward ? 1 : -1));
  seek(forward ? call->end.value_or(replay_->steps()) : call->begin);
}

void RunPlayer::stepOut(Heading heading) {
  const Call* const caller = step_ > 0 ? replay_->callAt(step_).caller : nullptr;
  if (heading == Heading::Back) return seek(caller != nullptr ? caller->begin : 0);
  seek(caller != nullptr ? caller->end.value_or(replay_->steps()) : replay_->steps());
}

void RunPlayer::playOrPause() {
  if (playing_) return pause();
  if (step_ == replay_->steps()) seek(0);
  playing_ = true;
  owed_ = 1;
}

void RunPlayer::travelTo(Step step, std::optional<double> speed) {
  if (step <= step_) return seek(step);
  playing_ = true;
  owed_ = 1;
  destination_ = std::min(step, replay_->steps());
  travelSpeed_ = speed.value_or(pace::travelSpeed(step - step_));
}

void RunPlayer::update(double seconds, double stepsASecond) {
  progress_ = std::min(progress_ + seconds / duration_, 1.0);
  if (!playing_) return;
  const double speed = destination_ ? travelSpeed_ : stepsASecond;
  owed_ += seconds * speed;
  const auto steps = static_cast<Step>(owed_);
  owed_ -= static_cast<double>(steps);
  const Step telling = replay_->tellingStep();
  const Step last = destination_.value_or(telling > step_ ? telling : replay_->steps());
  moveTo(std::min(step_ + steps, last), pace::animationSeconds(speed));
  if (step_ >= last) pause();
}

}  // namespace curling
