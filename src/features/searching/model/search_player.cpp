#include "features/searching/model/search_player.h"

#include <cmath>

#include "app/model/pace.h"
#include "curling/trace/places.h"

namespace curling {

Bookmark SearchPlayer::bookmark() const {
  const Position now = position();
  return {atEnd() ? Place::end() : placeAt(trace(now.side), now.step), now.side};
}

Position SearchPlayer::positionOf(const Bookmark& bookmark) const {
  const Side side = comparing() ? bookmark.side : Side::Main;
  return {side, nearestStep(trace(side), bookmark.place)};
}

bool SearchPlayer::isCountedUpTo(const Bookmark& bookmark) const {
  return std::ranges::all_of(sides(), [&](Side side) { return curling::isCountedUpTo(trace(side), bookmark.place); });
}

bool SearchPlayer::grow(const Searches& searches) {
  if (searches.main == searches_.main && searches.compared == searches_.compared) return false;
  const bool waited = waitsForCount();
  const Position now = position();
  searches_.main = searches.main;
  searches_.compared = searches.compared;
  if (waited) moveTo(now);
  return true;
}

// One side may still be waiting one step before the difference.
bool SearchPlayer::atFirstDifference() const {
  const auto [behind, ahead] = std::minmax({step(Side::Main), step(Side::Compared)});
  return searches_.agreement.firstDifference() == ahead && behind + 1 >= ahead;
}

bool SearchPlayer::seekFirstDifference() {
  const std::optional<Step> difference = searches_.agreement.firstDifference();
  if (!difference) return false;
  beginMove();
  for (const Side side : sides()) setStep(side, std::min(*difference, lastStep(side)));
  // One side's next event may lie beyond a whole branch of the other side. That side then waits.
  const Position later = position();
  const Side other = later.side == Side::Main ? Side::Compared : Side::Main;
  const bool sameNode = placeAt(trace(), step()).path == placeAt(trace(Side::Compared), step(Side::Compared)).path;
  if (!sameNode && step(other) == difference) moveTo({other, step(other)});
  return true;
}

std::optional<int> SearchPlayer::calmDepth(Side side) const {
  if (!playing() || speed() <= pace::kFastestAnimated) return std::nullopt;
  constexpr double kCalmSeconds = 0.3;
  // A subtree's share of the steps falls by about the same factor with each level.
  const Trace& shown = trace(side);
  const double steps = std::max(static_cast<double>(shown.steps()), 2.0);
  const double levels =
      std::log(steps / (speed() * kCalmSeconds)) / std::log(steps / 2 + 1) * shown.deepestAt(shown.steps());
  return std::clamp(static_cast<int>(levels), 0, kMaxLimit);
}

float SearchPlayer::progress(Side side) const {
  const Track& shown = track(side);
  return shown.step > shown.before || shown.step < shown.before - 1 ? animationProgress() : 1;
}

bool SearchPlayer::ended(Side side) const {
  const Track& shown = track(side);
  return shown.step == trace(side).steps() && !trace(side).counting() &&
         (!animating() || shown.before != shown.step - 1);
}

EnumSet<Statement> SearchPlayer::linesStoppedAt(Side side) const {
  EnumSet<Statement> lines;
  if (!stoppedAtBreakpoint(side)) return lines;
  for (const Statement statement : settings().breakpoints.statements)
    lines.set(statement, findStatement(trace(side), statement, step(side), step(side), Heading::Forward).has_value());
  return lines;
}

Motion SearchPlayer::motion(Side side) const {
  const Trace& shown = trace(side);
  if (const std::optional<int> depth = calmDepth(side)) {
    const Moment moment = shown.momentAt(step(side));
    if (moment.path.length <= *depth) return {moment};
    return {shown.momentAt(*depth == 0 ? 0 : shown.node(moment.legs[*depth - 1].id).decided)};
  }
  const Track& moved = track(side);
  if (animating() && moved.step == moved.before - 1) return motionOf({shown, moved.before}, 1 - animationProgress());
  return motionOf({shown, moved.step}, progress(side));
}

}  // namespace curling
