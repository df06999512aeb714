// Moving through one trace, or through two together.
#pragma once

#include "formats/document.h"
#include "scene/board_scene.h"
#include "trace/comparison.h"
#include "trace/moves.h"
#include "workspace/pace.h"

namespace curling {

inline constexpr std::array kSides{Side::Main, Side::Compared};

struct Searches {
  std::shared_ptr<const Trace> main;
  std::shared_ptr<const Trace> compared;
  Agreement agreement;
};

struct Position {
  Side side = Side::Main;
  Step step = 0;
};

struct PlaySettings {
  double speed = 2;  // In steps a second.
  Breakpoints breakpoints;
};

class Playback {
 public:
  Playback(Searches searches, const PlaySettings& settings) : searches_(std::move(searches)), settings_(settings) {}

  const Searches& searches() const { return searches_; }
  bool comparing() const { return searches_.compared != nullptr; }
  const Trace& trace(Side side = Side::Main) const {
    return side == Side::Main ? *searches_.main : *searches_.compared;
  }
  std::span<const Side> sides() const { return std::span(kSides).first(comparing() ? 2 : 1); }
  Step step(Side side = Side::Main) const { return tracks_[static_cast<int>(side)].step; }
  // The side whose event came last.
  Position position() const;
  Place place() const;
  bool atEnd() const;
  bool atFirstDifference() const;

  // Takes these in place of its traces, of which they are the same or more. Says whether there was more.
  bool grow(const Searches& searches);
  void setAgreement(const Agreement& agreement) { searches_.agreement = agreement; }
  // A side stands on the last step that has been counted of it.
  bool waitsForCount() const;
  bool isCountedUpTo(const Place& place) const;
  // It changes with every move that is asked for, even one that leads nowhere.
  std::int64_t moves() const { return moves_; }

  // These pause. The last three say whether there was anywhere to go.
  void seek(Position position);
  void seekEnd();
  void stepOnce(Heading heading);
  bool move(Move move, Heading heading);
  bool runToBreakpoint(Heading heading);
  bool seekFirstDifference();

  bool playing() const { return playing_; }
  void play();
  void pause();
  // Plays on to a later position at this speed or within a few seconds, past any breakpoints; jumps to an earlier one.
  void travelTo(Position position, std::optional<double> speed = {});
  bool travelling() const { return destination_.has_value(); }
  void arrive();

  std::span<const double> usefulSpeeds() const;

  // Playing also stops at `barrier`, a step of the main search.
  void update(double seconds, std::optional<Step> barrier = {});
  bool animating() const { return progress_ < 1; }
  void finishAnimation() { progress_ = 1; }
  // How deep the route is shown while steps outrun frames: only throws that last long enough to be seen.
  std::optional<int> calmDepth(Side side) const;
  // What the board shows. Stepping back plays the undone event in reverse.
  Motion motion(Side side) const;
  float progress(Side side) const;
  // It stands on its last step, and a last event that was stepped to has played out.
  bool ended(Side side) const;

  // Of two searches, only one may have reached the breakpoint that stopped both.
  bool stoppedAtBreakpoint(Side side = Side::Main) const;
  EnumSet<Statement> linesStoppedAt(Side side) const;

 private:
  struct Track {
    Step step = 0;
    Step before = 0;
  };

  double speed() const { return destination_ ? travelSpeed_ : settings_.speed; }
  Side longerSide() const;
  Track& track(Side side) { return tracks_[static_cast<int>(side)]; }
  void beginChange(double seconds);
  void moveTo(Position position);
  void shift(Heading heading);
  void advance(Step steps, std::optional<Step> barrier);
  std::optional<Position> nearest(Heading heading, const std::function<std::optional<Step>(Side)>& find) const;

  Searches searches_;
  const PlaySettings& settings_;
  std::array<Track, 2> tracks_;
  std::optional<Position> destination_;

  std::int64_t moves_ = 0;
  double travelSpeed_ = 0;
  double owed_ = 0;  // The fraction of a step that playing has earned.
  double progress_ = 1;
  double duration_ = 1;
  bool playing_ = false;
  bool stoppedAtBreakpoint_ = false;
};

}  // namespace curling
