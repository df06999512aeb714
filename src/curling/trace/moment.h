// A Moment is the state of a search, or of a game played by hand, at one step.
#pragma once

#include "curling/puzzle/board.h"
#include "curling/search/place.h"
#include "curling/trace/node.h"

namespace curling {

// A Leg is one throw of the current route.
struct Leg {
  NodeId id{};
  Dir dir = Dir::Left;
  Cell from;
  Cell to;
};

struct RemovedBlock {
  Cell cell;
  int depth = 0;  // The throw at this depth broke the block.
  bool operator==(const RemovedBlock&) const = default;
};

struct Moment {
  Step step = 0;
  std::optional<Event> event;  // This event led here. Step 0 has none.
  NodePath path;               // This leads to the node of that event.
  std::vector<Leg> legs;       // These follow that path, so the last is the event's own throw.
  std::vector<RemovedBlock> removed;
  Cell stone;
  Answer best;
};

Moment startOf(const Board& board);
Cell stoneAfter(const Event& event);
// This turns the moment of a push into one in which the stone has not yet been thrown.
Moment beforeItsThrow(Moment pushed);
// These are for a route played by hand, in which only the last throw may end the game. With Sliding, that throw is
// pushed but has not landed.
enum class LastThrow : std::uint8_t { Sliding, Landed };
Moment momentAfter(const Board& board, const Route& route, LastThrow last = LastThrow::Landed);

// This returns the board as the search has it at that moment.
Board remainingBoard(Board board, const Moment& moment);

}  // namespace curling
