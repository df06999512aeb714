#include "curling/trace/moment.h"

#include "curling/puzzle/rink.h"

namespace curling {

Moment startOf(const Board& board) { return {.stone = board.start()}; }

Cell stoneAfter(const Event& event) {
  return event.action == Action::Out || event.action == Action::Restore ? event.from : event.to;
}

Moment beforeItsThrow(Moment pushed) {
  assert(pushed.event && pushed.event->action == Action::Push);
  --pushed.step;
  pushed.stone = pushed.legs.back().from;
  pushed.legs.pop_back();
  pushed.path = pushed.path.prefix(pushed.path.length - 1);
  pushed.event.reset();
  return pushed;
}

Moment momentAfter(const Board& board, const Route& route, LastThrow last) {
  constexpr std::array kByLanding{Action::Blocked, Action::Out, Action::Goal, Action::Hit};
  Moment moment = startOf(board);
  Rink rink(board);
  for (const Dir dir : route) {
    const Throw thrown = rink.slide(moment.stone, dir);
    moment.legs.push_back({{}, dir, moment.stone, thrown.to});
    moment.path = moment.path.child(dir);
    const bool sliding = last == LastThrow::Sliding && moment.path.length == std::ssize(route);
    const Event event{.action = sliding ? Action::Push : entryFor(thrown.landing, kByLanding),
                      .dir = dir,
                      .depth = moment.path.length,
                      .from = moment.stone,
                      .to = thrown.to};
    moment.event = event;
    moment.stone = stoneAfter(event);
    if (event.action != Action::Hit) continue;
    rink.toggleBlock(event.block());
    moment.removed.push_back({event.block(), event.depth});
  }
  return moment;
}

Board remainingBoard(Board board, const Moment& moment) {
  for (const RemovedBlock& block : moment.removed) board.put(block.cell, Tile::Ice);
  return board;
}

}  // namespace curling
