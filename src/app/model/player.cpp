#include "app/model/player.h"

namespace curling {

Position Player::position() const {
  const Position main{Side::Main, step()};
  const Position compared{Side::Compared, step(Side::Compared)};
  return sides().size() > 1 && order(main, compared) < 0 ? compared : main;
}

bool Player::atEnd() const {
  return std::ranges::all_of(sides(), [&](Side side) { return step(side) == lastStep(side) && !counting(side); });
}

bool Player::waitsForCount() const {
  return std::ranges::any_of(sides(), [&](Side side) { return step(side) == lastStep(side) && counting(side); });
}

Side Player::longerSide() const {
  return std::ranges::max(sides(), {}, [&](Side side) { return lastStep(side); });
}

void Player::beginAnimation(double seconds) {
  for (Track& each : tracks_) each.before = each.step;
  ++moves_;
  progress_ = 0;
  duration_ = seconds;
  stoppedAtBreakpoint_ = false;
}

void Player::beginMove() {
  pause();
  beginAnimation(pace::kStepSeconds);
}

void Player::moveTo(Position position) {
  position.step = std::clamp<Step>(position.step, 0, lastStep(position.side));
  for (const Side side : sides()) setStep(side, side == position.side ? position.step : matchingStepOf(position, side));
}

// If there are two sides, the one whose event comes next moves. Both move if they share that event.
void Player::shift(Heading heading) {
  const bool forward = heading == Heading::Forward;
  const auto crossed = [&](Side side) { return Position{side, forward ? step(side) + 1 : step(side)}; };
  std::array moves{false, false};
  for (const Side side : sides())
    moves[static_cast<int>(side)] = crossed(side).step > 0 && crossed(side).step <= lastStep(side);
  if (moves[0] && moves[1]) {
    const std::strong_ordering first = order(crossed(Side::Main), crossed(Side::Compared));
    moves = {forward ? first <= 0 : first >= 0, forward ? first >= 0 : first <= 0};
  }
  for (const Side side : sides()) {
    if (moves[static_cast<int>(side)]) setStep(side, neighbourOf({side, step(side)}, heading));
  }
}

void Player::seek(Position position) {
  pause();
  ++moves_;
  if (position.step == step(position.side) && position.side == this->position().side) return;
  beginMove();
  moveTo(position);
}

void Player::seekEnd() {
  beginMove();
  for (const Side side : sides()) setStep(side, lastStep(side));
}

void Player::stepOnce(Heading heading) {
  beginMove();
  shift(heading);
}

std::optional<Position> Player::nearest(Heading heading, const std::function<std::optional<Step>(Side)>& find) const {
  std::optional<Position> best;
  for (const Side side : sides()) {
    const std::optional<Step> found = find(side);
    if (!found || *found == track(side).before) continue;
    const bool earlier = best && order({side, *found}, *best) < 0;
    if (!best || earlier == (heading == Heading::Forward)) best = Position{side, *found};
  }
  return best;
}

bool Player::move(Move move, Heading heading) {
  beginMove();
  // Over and Out are about the current event, which only one side may have.
  const std::optional<Position> found = nearest(heading, [&](Side side) {
    const bool applies = !goesByDepth(move) || side == position().side;
    return applies ? targetOf(move, heading, {side, step(side)}) : std::nullopt;
  });
  if (found) moveTo(*found);
  return found.has_value();
}

bool Player::runToBreakpoint(Heading heading) {
  beginMove();
  const std::optional<Position> found = nearest(heading, [&](Side side) {
    return breakBetween({side, step(side)}, heading == Heading::Forward ? lastStep(side) : 0);
  });
  if (found) moveTo(*found);
  stoppedAtBreakpoint_ = found.has_value();
  return found.has_value();
}

bool Player::stoppedAtBreakpoint(Side side) const {
  return stoppedAtBreakpoint_ && step(side) != track(side).before && breakBetween({side, step(side) - 1}, step(side));
}

void Player::play() {
  if (atEnd()) seek({});
  ++moves_;
  playing_ = true;
  owed_ = 1;
}

void Player::pause() {
  playing_ = false;
  destination_.reset();
}

void Player::travelTo(Position position, std::optional<double> speed) {
  if (position.step <= step(position.side)) return seek(position);
  play();
  destination_ = position;
  travelSpeed_ = speed.value_or(pace::travelSpeed(position.step - step(position.side)));
}

void Player::arrive(std::optional<Step> barrier) {
  if (destination_) seek(barrier && *barrier < destination_->step ? Position{Side::Main, *barrier} : *destination_);
}

std::span<const double> Player::usefulSpeeds() const { return pace::usefulSpeeds(lastStep(longerSide())); }

void Player::advance(Step steps, std::optional<Step> barrier) {
  constexpr Step kMostSingleSteps = 16;
  beginAnimation(pace::animationSeconds(speed()));
  const Side lead = destination_ ? destination_->side : longerSide();
  Step limit = barrier.value_or(std::numeric_limits<Step>::max());
  if (destination_) limit = std::min(limit, destination_->step);
  if (steps <= kMostSingleSteps && !destination_) {
    for (; steps > 0 && step(lead) < limit && !waitsForCount(); --steps) shift(Heading::Forward);
  } else if (step(lead) == lastStep(lead)) {
    for (const Side side : sides()) setStep(side, lastStep(side));
  } else {
    moveTo({lead, std::min(step(lead) + steps, limit)});
  }
  const auto passed = [&](Side side) { return breakBetween({side, track(side).before}, step(side)); };
  if (const std::optional<Position> found = destination_ ? std::nullopt : nearest(Heading::Forward, passed)) {
    moveTo(*found);
    stoppedAtBreakpoint_ = true;
  }
  if (stoppedAtBreakpoint_ || step(lead) >= limit || atEnd()) {
    pause();
    duration_ = std::max(duration_, pace::kStepSeconds);
  }
}

Step Player::update(double seconds, std::optional<Step> barrier) {
  progress_ = std::min(progress_ + seconds / duration_, 1.0);
  if (!playing_ || waitsForCount()) return 0;
  owed_ += seconds * speed();
  const auto steps = static_cast<Step>(owed_);
  owed_ -= static_cast<double>(steps);
  if (steps > 0) advance(steps, barrier);
  return steps;
}

}  // namespace curling
