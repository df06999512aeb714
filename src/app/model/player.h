// A Player plays, steps and seeks through anything that has steps: our search, two searches, a run or a recording.
#pragma once

#include <compare>
#include <functional>

#include "app/model/pace.h"
#include "curling/document/document.h"
#include "curling/trace/moves.h"

namespace curling {

inline constexpr std::array kSides{Side::Main, Side::Compared};

struct Position {
  Side side = Side::Main;
  Step step = 0;
};

struct PlaySettings {
  std::optional<double> chosenSpeed;
  Breakpoints breakpoints;
  std::set<Id> lineBreakpoints;  // These are for a recording.
  bool byCall = false;           // A step in a recording goes to the next call or return.
  Step stepsPlayed = 0;          // This many steps of the current board have been played.

  // This is in steps per second.
  double speed() const { return chosenSpeed.value_or(pace::gentleSpeed(stepsPlayed)); }
};

// The player owns the clock and the current step. A subclass only answers questions about the steps.
class Player {
 public:
  explicit Player(const PlaySettings& settings) : settings_(settings) {}
  Player(const Player&) = default;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  virtual std::span<const Side> sides() const { return std::span(kSides).first(1); }
  // While a side is still being counted, this is the last step so far.
  virtual Step lastStep(Side side) const = 0;
  virtual bool counting(Side /*side*/) const { return false; }
  virtual Bookmark bookmark() const = 0;
  // If the bookmark's step no longer exists, this returns the nearest one.
  virtual Position positionOf(const Bookmark& bookmark) const = 0;
  // This says whether enough has been counted that further counting cannot change the bookmark's position.
  virtual bool isCountedUpTo(const Bookmark& /*bookmark*/) const { return true; }

  Step step(Side side = Side::Main) const { return track(side).step; }
  // If there are two sides, this is the position of the one whose event came last.
  Position position() const;
  bool atEnd() const;
  // This says whether a side that is still being counted has reached its last step so far.
  bool waitsForCount() const;
  // This changes with every move that is asked for, even one that leads nowhere.
  std::int64_t moves() const { return moves_; }

  // These pause the player. The last two return whether there was a step to go to.
  void seek(Position position);
  void seekEnd();
  void stepOnce(Heading heading);
  bool move(Move move, Heading heading);
  bool runToBreakpoint(Heading heading);

  bool playing() const { return playing_; }
  void play();
  void pause();
  // This plays to a later position and ignores breakpoints. It plays at `speed`, or by default arrives within a few
  // seconds. If the position is not ahead, it jumps there.
  void travelTo(Position position, std::optional<double> speed = {});
  bool travelling() const { return destination_.has_value(); }
  // This jumps to where the player is travelling, or to `barrier` if that step of the main side comes first.
  void arrive(std::optional<Step> barrier = {});
  std::span<const double> usefulSpeeds() const;
  // Playing also stops at `barrier`, which is a step of the main side. This returns how many steps were due.
  Step update(double seconds, std::optional<Step> barrier = {});

  bool animating() const { return progress_ < 1; }
  void finishAnimation() { progress_ = 1; }
  // A breakpoint stops both sides, but it is possible that only one of them has reached it.
  bool stoppedAtBreakpoint(Side side = Side::Main) const;

 protected:
  struct Track {
    Step step = 0;
    Step before = 0;  // The animation comes from this step.
  };

  // This says which of two sides' steps comes first.
  virtual std::strong_ordering order(Position a, Position b) const { return a.step <=> b.step; }
  // This returns the step of the other side that matches this position.
  virtual Step matchingStepOf(Position leader, Side /*follower*/) const { return leader.step; }
  // A single step goes here. There is at least one step in that direction.
  virtual Step neighbourOf(Position from, Heading heading) const {
    return heading == Heading::Forward ? from.step + 1 : from.step - 1;
  }
  virtual std::optional<Step> targetOf(Move move, Heading heading, Position from) const = 0;
  // This returns the nearest step after or before `from` at which playing must stop. It looks only as far as `until`.
  virtual std::optional<Step> breakBetween(Position from, Step until) const = 0;

  const PlaySettings& settings() const { return settings_; }
  double speed() const { return destination_ ? travelSpeed_ : settings_.speed(); }
  float animationProgress() const { return static_cast<float>(progress_); }
  const Track& track(Side side) const { return tracks_[static_cast<int>(side)]; }
  void setStep(Side side, Step step) { tracks_[static_cast<int>(side)].step = step; }
  // This pauses, and starts the animation from the current steps.
  void beginMove();
  // This moves one side to the position, and the other to its matching step.
  void moveTo(Position position);

 private:
  Side longerSide() const;
  void beginAnimation(double seconds);
  void shift(Heading heading);
  void advance(Step steps, std::optional<Step> barrier);
  std::optional<Position> nearest(Heading heading, const std::function<std::optional<Step>(Side)>& find) const;

  const PlaySettings& settings_;
  std::array<Track, 2> tracks_;
  std::optional<Position> destination_;
  std::int64_t moves_ = 0;
  double travelSpeed_ = 0;
  double owed_ = 0;  // This is the fraction of a step that is due but has not been played yet.
  double progress_ = 1;
  double duration_ = 1;
  bool playing_ = false;
  bool stoppedAtBreakpoint_ = false;
};

}  // namespace curling
