// A Game is the state of "Try it", in which the user throws the stone by hand.
#pragma once

#include "curling/scene/board_scene.h"

namespace curling {

class Game {
 public:
  enum class Status : std::uint8_t { Playing, Won, SlidOff, OutOfThrows };

  // This restarts the game if the board or the limit has changed.
  void setUp(const Board& board, int limit);
  // A throw at a block in the next cell nudges the stone and does not count.
  void throwStone(Dir dir);
  void undo();
  void restart();

  const Route& route() const { return route_; }
  int throwsLeft() const { return limit_ - static_cast<int>(route_.size()); }
  Status status() const;
  bool justBlocked() const { return blocked_.has_value(); }

  void update(double seconds) { elapsed_ = std::min(elapsed_ + seconds, kThrowSeconds); }
  bool animating() const { return elapsed_ < kThrowSeconds; }
  void finishAnimation() { elapsed_ = kThrowSeconds; }
  Motion motion() const;

  bool wantsHint = false;  // This stays set until the next throw or undo.

 private:
  static constexpr double kThrowSeconds = 0.8;

  Board board_;
  int limit_ = kContestLimit;
  Route route_;
  std::optional<Dir> blocked_;
  double elapsed_ = kThrowSeconds;
};

}  // namespace curling
