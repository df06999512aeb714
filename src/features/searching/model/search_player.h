// A SearchPlayer plays one of our searches, or two of them together.
#pragma once

#include "app/model/player.h"
#include "curling/scene/board_scene.h"
#include "curling/trace/comparison.h"

namespace curling {

struct Searches {
  std::shared_ptr<const Trace> main;
  std::shared_ptr<const Trace> compared;
  Agreement agreement;
};

class SearchPlayer final : public Player {
 public:
  SearchPlayer(Searches searches, const PlaySettings& settings) : Player(settings), searches_(std::move(searches)) {}

  std::span<const Side> sides() const override { return std::span(kSides).first(comparing() ? 2 : 1); }
  Step lastStep(Side side) const override { return trace(side).steps(); }
  bool counting(Side side) const override { return trace(side).counting(); }
  Bookmark bookmark() const override;
  Position positionOf(const Bookmark& bookmark) const override;
  bool isCountedUpTo(const Bookmark& bookmark) const override;

  const Searches& searches() const { return searches_; }
  bool comparing() const { return searches_.compared != nullptr; }
  const Trace& trace(Side side = Side::Main) const {
    return side == Side::Main ? *searches_.main : *searches_.compared;
  }
  // This takes newer traces of the same searches, and returns whether more has been counted.
  bool grow(const Searches& searches);
  void setAgreement(const Agreement& agreement) { searches_.agreement = agreement; }
  bool atFirstDifference() const;
  // This returns whether the searches differ.
  bool seekFirstDifference();

  // When steps come faster than frames, the route is shown only this deep, so each throw lasts long enough to be seen.
  std::optional<int> calmDepth(Side side) const;
  // This returns what the board shows. Stepping back plays the undone event in reverse.
  Motion motion(Side side) const;
  float progress(Side side) const;
  // This returns whether the side is at its last step, and the animation of its last event has finished.
  bool ended(Side side) const;
  EnumSet<Statement> linesStoppedAt(Side side) const;

 private:
  std::strong_ordering order(Position a, Position b) const override {
    return compareSteps(trace(a.side), a.step, trace(b.side), b.step);
  }
  Step matchingStepOf(Position leader, Side follower) const override {
    return matchingStep(trace(leader.side), leader.step, trace(follower));
  }
  std::optional<Step> targetOf(Move move, Heading heading, Position from) const override {
    return findMove(trace(from.side), move, heading, from.step);
  }
  std::optional<Step> breakBetween(Position from, Step until) const override {
    return findBreak(trace(from.side), settings().breakpoints, from.step, until);
  }

  Searches searches_;
};

}  // namespace curling
