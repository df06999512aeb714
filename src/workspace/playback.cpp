#include "workspace/playback.h"

#include <limits>

#include "trace/places.h"

namespace curling {
namespace {

using pace::kStepSeconds;

constexpr double kCalmSeconds = 0.3;
constexpr Step kMostSingleSteps = 16;

}  // namespace

Position Playback::position() const {
  const bool compared = comparing() && compareSteps(trace(), step(), trace(Side::Compared), step(Side::Compared)) < 0;
  return compared ? Position{Side::Compared, step(Side::Compared)} : Position{Side::Main, step()};
}

Place Playback::place() const {
  const Position now = position();
  return atEnd() ? Place::end() : placeAt(trace(now.side), now.step);
}

// One side may still wait a step before it.
bool Playback::atFirstDifference() const {
  const auto [behind, ahead] = std::minmax({step(Side::Main), step(Side::Compared)});
  return searches_.agreement.firstDifference() == ahead && behind + 1 >= ahead;
}

bool Playback::atEnd() const {
  return std::ranges::all_of(sides(),
                             [&](Side side) { return step(side) == trace(side).steps() && !trace(side).counting(); });
}

bool Playback::grow(const Searches& searches) {
  if (searches.main == searches_.main && searches.compared == searches_.compared) return false;
  const bool waited = waitsForCount();
  const Position now = position();
  searches_.main = searches.main;
  searches_.compared = searches.compared;
  if (waited) moveTo(now);
  return true;
}

bool Playback::waitsForCount() const {
  return std::ranges::any_of(sides(),
                             [&](Side side) { return trace(side).counting() && step(side) == trace(side).steps(); });
}

bool Playback::isCountedUpTo(const Place& place) const {
  return std::ranges::all_of(sides(), [&](Side side) { return curling::isCountedUpTo(trace(side), place); });
}

Side Playback::longerSide() const {
  return std::ranges::max(sides(), {}, [&](Side side) { return trace(side).steps(); });
}

void Playback::beginChange(double seconds) {
  for (Track& each : tracks_) each.before = each.step;
  ++moves_;
  progress_ = 0;
  duration_ = seconds;
  stoppedAtBreakpoint_ = false;
}

void Playback::moveTo(Position position) {
  const Trace& leader = trace(position.side);
  const Step target = std::clamp<Step>(position.step, 0, leader.steps());
  for (const Side side : sides())
    track(side).step = side == position.side ? target : matchingStep(leader, target, trace(side));
}

// Of two searches, the one whose event comes next moves; both, if they share it.
void Playback::shift(Heading heading) {
  const bool forward = heading == Heading::Forward;
  const auto crossed = [&](Side side) { return forward ? step(side) + 1 : step(side); };
  const auto canMove = [&](Side side) {
    return (side == Side::Main || comparing()) && crossed(side) > 0 && crossed(side) <= trace(side).steps();
  };
  std::array moves{canMove(Side::Main), canMove(Side::Compared)};
  if (moves[0] && moves[1]) {
    const auto order = compareSteps(trace(), crossed(Side::Main), trace(Side::Compared), crossed(Side::Compared));
    moves = {forward ? order <= 0 : order >= 0, forward ? order >= 0 : order <= 0};
  }
  for (const Side side : kSides) {
    if (moves[static_cast<int>(side)]) track(side).step += forward ? 1 : -1;
  }
}

void Playback::seek(Position position) {
  pause();
  ++moves_;
  if (position.step == step(position.side) && position.side == this->position().side) return;
  beginChange(kStepSeconds);
  moveTo(position);
}

void Playback::seekEnd() {
  pause();
  beginChange(kStepSeconds);
  for (const Side side : sides()) track(side).step = trace(side).steps();
}

void Playback::stepOnce(Heading heading) {
  pause();
  beginChange(kStepSeconds);
  shift(heading);
}

std::optional<Position> Playback::nearest(Heading heading, const std::function<std::optional<Step>(Side)>& find) const {
  std::optional<Position> best;
  for (const Side side : sides()) {
    const std::optional<Step> found = find(side);
    if (!found || *found == tracks_[static_cast<int>(side)].before) continue;
    const bool earlier = best && compareSteps(trace(side), *found, trace(best->side), best->step) < 0;
    if (!best || earlier == (heading == Heading::Forward)) best = Position{side, *found};
  }
  return best;
}

bool Playback::move(Move move, Heading heading) {
  pause();
  beginChange(kStepSeconds);
  // Over and Out are about the current event, which only one side may have.
  const auto find = [&](Side side) {
    const bool applies = !goesByDepth(move) || side == position().side;
    return applies ? findMove(trace(side), move, heading, step(side)) : std::nullopt;
  };
  const std::optional<Position> found = nearest(heading, find);
  if (found) moveTo(*found);
  return found.has_value();
}

bool Playback::runToBreakpoint(Heading heading) {
  pause();
  beginChange(kStepSeconds);
  const std::optional<Position> found = nearest(heading, [&](Side side) {
    return findBreak(trace(side), settings_.breakpoints, step(side),
                     heading == Heading::Forward ? trace(side).steps() : 0);
  });
  if (found) moveTo(*found);
  stoppedAtBreakpoint_ = found.has_value();
  return found.has_value();
}

bool Playback::seekFirstDifference() {
  const std::optional<Step> difference = searches_.agreement.firstDifference();
  if (!difference) return false;
  pause();
  beginChange(kStepSeconds);
  for (const Side side : sides()) track(side).step = std::min(*difference, trace(side).steps());
  // One side's next event may lie beyond a whole branch of the other's; then it waits there.
  const Position later = position();
  const Side other = later.side == Side::Main ? Side::Compared : Side::Main;
  const bool sameNode = placeAt(trace(), step()).path == placeAt(trace(Side::Compared), step(Side::Compared)).path;
  if (!sameNode && step(other) == difference) moveTo({other, step(other)});
  return true;
}

void Playback::play() {
  if (atEnd()) seek({});
  ++moves_;
  playing_ = true;
  owed_ = 1;
}

void Playback::pause() {
  playing_ = false;
  destination_.reset();
}

void Playback::travelTo(Position position, std::optional<double> speed) {
  if (position.step <= step(position.side)) return seek(position);
  play();
  destination_ = position;
  travelSpeed_ = speed.value_or(pace::travelSpeed(position.step - step(position.side)));
}

void Playback::arrive() {
  if (destination_) seek(*destination_);
}

std::span<const double> Playback::usefulSpeeds() const { return pace::usefulSpeeds(trace(longerSide()).steps()); }

void Playback::advance(Step steps, std::optional<Step> barrier) {
  beginChange(pace::animationSeconds(speed()));
  const Side lead = destination_ ? destination_->side : longerSide();
  const Step limit = destination_ ? destination_->step : barrier.value_or(std::numeric_limits<Step>::max());
  if (steps <= kMostSingleSteps && !destination_) {
    for (; steps > 0 && step(lead) < limit && !waitsForCount(); --steps) shift(Heading::Forward);
  } else if (step(lead) == trace(lead).steps()) {
    for (const Side side : sides()) track(side).step = trace(side).steps();
  } else {
    moveTo({lead, std::min(step(lead) + steps, limit)});
  }
  const auto passed = [&](Side side) {
    return findBreak(trace(side), settings_.breakpoints, track(side).before, step(side));
  };
  if (const std::optional<Position> found = destination_ ? std::nullopt : nearest(Heading::Forward, passed)) {
    moveTo(*found);
    stoppedAtBreakpoint_ = true;
  }
  if (stoppedAtBreakpoint_ || step(lead) >= limit || atEnd()) {
    pause();
    duration_ = std::max(duration_, kStepSeconds);
  }
}

void Playback::update(double seconds, std::optional<Step> barrier) {
  progress_ = std::min(progress_ + seconds / duration_, 1.0);
  if (!playing_ || waitsForCount()) return;
  owed_ += seconds * speed();
  const auto steps = static_cast<Step>(owed_);
  owed_ -= static_cast<double>(steps);
  if (steps > 0) advance(steps, barrier);
}

std::optional<int> Playback::calmDepth(Side side) const {
  if (!playing_ || speed() <= pace::kFastestAnimated) return std::nullopt;
  // A subtree's share of the steps falls by about the same factor with each level.
  const Trace& shown = trace(side);
  const double steps = std::max(static_cast<double>(shown.steps()), 2.0);
  const double levels =
      std::log(steps / (speed() * kCalmSeconds)) / std::log(steps / 2 + 1) * shown.deepestAt(shown.steps());
  return std::clamp(static_cast<int>(levels), 0, kMaxLimit);
}

float Playback::progress(Side side) const {
  const Track& shown = tracks_[static_cast<int>(side)];
  return shown.step > shown.before || shown.step < shown.before - 1 ? static_cast<float>(progress_) : 1;
}

bool Playback::ended(Side side) const {
  const Track& shown = tracks_[static_cast<int>(side)];
  return shown.step == trace(side).steps() && !trace(side).counting() &&
         (!animating() || shown.before != shown.step - 1);
}

bool Playback::stoppedAtBreakpoint(Side side) const {
  const Track& shown = tracks_[static_cast<int>(side)];
  return stoppedAtBreakpoint_ && shown.step != shown.before &&
         findBreak(trace(side), settings_.breakpoints, shown.step - 1, shown.step);
}

EnumSet<Statement> Playback::linesStoppedAt(Side side) const {
  EnumSet<Statement> lines;
  if (!stoppedAtBreakpoint(side)) return lines;
  for (const Statement statement : settings_.breakpoints.statements)
    lines.set(statement, findStatement(trace(side), statement, step(side), step(side), Heading::Forward).has_value());
  return lines;
}

Motion Playback::motion(Side side) const {
  const Trace& shown = trace(side);
  if (const std::optional<int> depth = calmDepth(side)) {
    const Moment moment = shown.momentAt(step(side));
    if (moment.path.length <= *depth) return {moment};
    return {shown.momentAt(*depth == 0 ? 0 : shown.node(moment.legs[*depth - 1].id).decided)};
  }
  const Track& moved = tracks_[static_cast<int>(side)];
  if (animating() && moved.step == moved.before - 1)
    return motionOf({shown, moved.before}, 1 - static_cast<float>(progress_));
  return motionOf({shown, moved.step}, progress(side));
}

}  // namespace curling
