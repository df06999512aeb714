#include "search/moment.h"

#include "search/mistakes.h"

namespace curling {
namespace {

std::vector<RemovedBlock> removedAt(const Recording& recording, const Moment& moment, Action last) {
  std::vector<RemovedBlock> removed;
  const auto addIfBroken = [&](NodeId id) {
    const Node& node = recording.node(id);
    const Cell block = neighbour(node.stop(), node.dir());
    if (node.hits() && recording.begin(id) + 2 <= moment.step && recording.board().size().contains(block)) {
      removed.push_back({block, node.depth()});
    }
  };
  if (restoresBlocks(recording.options().mistake)) {
    for (const Frame& frame :
         std::span(moment.frames).first(moment.frames.size() - (last == Action::Restore ? 1 : 0))) {
      addIfBroken(frame.id);
    }
  } else {
    // Each block breaks only once, so such a search has few nodes.
    for (NodeId id = 0; id <= moment.frames.back().id; ++id) addIfBroken(id);
  }
  return removed;
}

}  // namespace

Moment startOf(const Board& board) { return {.stone = board.start()}; }

Moment momentAt(const Recording& recording, Step step) {
  Moment moment = startOf(recording.board());
  const bool rounds = recording.options().has(Switch::Deepening);
  moment.step = step;
  moment.path.round = rounds ? 1 : 0;
  if (step == 0) return moment;

  NodeId parent = 0;
  for (; recording.end(parent) < step; parent = recording.after(parent)) ++moment.path.round;
  for (NodeId id = parent + 1; id < recording.after(parent) && recording.begin(id) < step;) {
    if (recording.end(id) < step) {
      id = recording.after(id);
      continue;
    }
    const Node& node = recording.node(id);
    moment.frames.push_back({id, node.dir(), recording.node(parent).stop(), node.stop()});
    moment.path = moment.path.child(node.dir());
    parent = id++;
  }

  const Frame& frame = moment.frames.back();
  const Node& node = recording.node(frame.id);
  const Action action = node.action(step - recording.begin(frame.id));
  moment.event = Event{.action = action,
                       .dir = frame.dir,
                       .round = moment.path.round,
                       .depth = node.depth(),
                       .from = frame.from,
                       .stop = frame.stop,
                       .best = recording.bestAt(step - 1).value_or(kNoBest),
                       .estimate = action == Action::Estimate ? recording.estimate().from(frame.stop) : 0,
                       .firstSeen = action == Action::Seen ? node.firstSeen() : 0};
  moment.removed = removedAt(recording, moment, action);
  moment.stone = action == Action::Out || action == Action::Restore ? frame.from : frame.stop;
  moment.best = recording.bestAt(step);
  return moment;
}

Moment momentBeforeThrow(const Recording& recording, Step step) {
  Moment moment = momentAt(recording, step + 1);
  moment.step = step;
  moment.stone = moment.frames.back().from;
  moment.frames.pop_back();
  moment.path = moment.path.prefix(moment.path.length - 1);
  moment.event.reset();
  return moment;
}

Moment momentAfter(const Board& board, const Route& route, LastThrow last) {
  constexpr std::array kOutcomes{Action::Blocked, Action::Out, Action::Goal, Action::Hit};
  Moment moment = startOf(board);
  Rink rink(board);
  for (const Dir dir : route) {
    const Throw thrown = rink.slide(moment.stone, dir);
    moment.frames.push_back({0, dir, moment.stone, thrown.stop});
    moment.path = moment.path.child(dir);
    const bool sliding = last == LastThrow::Sliding && moment.path.length == std::ssize(route);
    const Event event{.action = sliding ? Action::Push : kOutcomes[static_cast<int>(thrown.landing)],
                      .dir = dir,
                      .depth = moment.path.length,
                      .from = moment.stone,
                      .stop = thrown.stop};
    moment.event = event;
    moment.stone = event.action == Action::Out ? event.from : event.stop;
    if (event.action != Action::Hit) continue;
    rink.toggleBlock(event.block());
    moment.removed.push_back({event.block(), event.depth});
  }
  return moment;
}

std::optional<Route> bestRoute(const Recording& recording) {
  std::optional<Route> route;
  for (const Recording::Improvement& improvement : recording.improvements()) {
    if (improvement.step <= recording.steps()) route = momentAt(recording, improvement.step).path.route();
  }
  return route;
}

Board remainingBoard(Board board, const Moment& moment) {
  for (const RemovedBlock& block : moment.removed) board.put(block.cell, Tile::Ice);
  return board;
}

}  // namespace curling
