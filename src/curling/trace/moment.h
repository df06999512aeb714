// The state of a search, or of a game by hand, at one step.
#pragma once

#include "curling/puzzle/board.h"
#include "curling/search/place.h"
#include "curling/trace/node.h"

namespace curling {

// One throw of the current route.
struct Leg {
  NodeId id{};
  Dir dir = Dir::Left;
  Cell from;
  Cell to;
};

struct RemovedBlock {
  Cell cell;
  int depth = 0;  // The throw that broke it.
  bool operator==(const RemovedBlock&) const = default;
};

struct Moment {
  Step step = 0;
  std::optional<Event> event;  // The one that led here; none at step 0.
  NodePath path;               // To the node of that event.
  std::vector<Leg> legs;       // Along that path, so the last is the event's own throw.
  std::vector<RemovedBlock> removed;
  Cell stone;
  Answer best;
};

Moment startOf(const Board& board);
Cell stoneAfter(const Event& event);
// The moment of a push, with the stone still where it is thrown from.
Moment beforeItsThrow(Moment pushed);
// For a route played by hand, which only its last throw may end. Sliding: that throw is only pushed.
enum class LastThrow : std::uint8_t { Sliding, Landed };
Moment momentAfter(const Board& board, const Route& route, LastThrow last = LastThrow::Landed);

// The board as the search has it at that moment.
Board remainingBoard(Board board, const Moment& moment);

}  // namespace curling
