#include "features/trying/model/game.h"

namespace curling {
namespace {

std::optional<Action> outcomeOf(const Board& board, const Route& route) {
  const Moment moment = momentAfter(board, route);
  return moment.event ? std::optional(moment.event->action) : std::nullopt;
}

}  // namespace

void Game::setUp(const Board& board, int limit) {
  if (board == board_ && limit == limit_) return;
  board_ = board;
  limit_ = limit;
  restart();
}

void Game::throwStone(Dir dir) {
  if (status() != Status::Playing) return;
  route_.push_back(dir);
  blocked_ = outcomeOf(board_, route_) == Action::Blocked ? std::optional(dir) : std::nullopt;
  if (blocked_) route_.pop_back();
  elapsed_ = blocked_ ? kThrowSeconds / 2 : 0;
  wantsHint = false;
}

void Game::undo() {
  if (!route_.empty()) route_.pop_back();
  blocked_.reset();
  wantsHint = false;
  finishAnimation();
}

void Game::restart() {
  route_.clear();
  undo();
}

Game::Status Game::status() const {
  const std::optional<Action> last = outcomeOf(board_, route_);
  if (last == Action::Goal) return Status::Won;
  if (last == Action::Out) return Status::SlidOff;
  return throwsLeft() == 0 ? Status::OutOfThrows : Status::Playing;
}

Motion Game::motion() const {
  Route shown = route_;
  if (blocked_) shown.push_back(*blocked_);
  const auto time = static_cast<float>(elapsed_ / kThrowSeconds);
  if (time < 0.5F) return {momentAfter(board_, shown, LastThrow::Sliding), phase(time, 0, 0.5F)};
  return {momentAfter(board_, shown), phase(time, 0.5F, 1)};
}

}  // namespace curling
