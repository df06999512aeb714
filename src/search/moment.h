// The state of a recorded search at one step.
#pragma once

#include "search/place.h"
#include "search/recording.h"

namespace curling {

// One throw of the current route.
struct Frame {
  NodeId id = 0;
  Dir dir = Dir::Left;
  Cell from;
  Cell stop;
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
  std::vector<Frame> frames;   // Along that path, so the last is the event's own throw.
  std::vector<RemovedBlock> removed;
  Cell stone;
  Answer best;
};

Moment startOf(const Board& board);
Moment momentAt(const Recording& recording, Step step);
// The same with the stone back where the next throw, which must be a push, is made from.
Moment momentBeforeThrow(const Recording& recording, Step step);
// The same for a route played by hand, which only its last throw may end. Sliding: that throw is only pushed.
enum class LastThrow : std::uint8_t { Sliding, Landed };
Moment momentAfter(const Board& board, const Route& route, LastThrow last = LastThrow::Landed);
// The route of the best goal found by the end of the recording.
std::optional<Route> bestRoute(const Recording& recording);
// The board as the search has it at that moment.
Board remainingBoard(Board board, const Moment& moment);

}  // namespace curling
