// Names for nodes and moments that hold in any search of a board.
#pragma once

#include "search/event.h"
#include "search/options.h"

namespace curling {

class Recording;

// A round (0 without deepening) and the directions that lead from its root to a node.
struct NodePath {
  int round = 0;
  int length = 0;
  std::uint64_t dirs = 0;  // Two bits each, the first throw lowest.

  Dir at(int index) const { return static_cast<Dir>((dirs >> (2 * index)) & 3U); }
  NodePath child(Dir dir) const { return {round, length + 1, dirs | static_cast<std::uint64_t>(dir) << (2 * length)}; }
  NodePath prefix(int count) const { return {round, count, dirs & ((std::uint64_t{1} << (2 * count)) - 1)}; }
  bool leadsTo(const NodePath& other) const { return length <= other.length && other.prefix(length) == *this; }
  Route route() const;
  auto operator<=>(const NodePath&) const = default;
};

NodePath pathOf(const Route& route, int round = 0);

struct Place {
  NodePath path;
  EventKind kind = EventKind::Push;

  static Place start() { return {}; }
  static Place end() { return {{}, EventKind::Restore}; }
  bool operator==(const Place&) const = default;
};

// Which of two events a search with this order would reach first.
std::strong_ordering compare(const Place& a, const Place& b, const Order& order);

NodePath pathTo(const Recording& recording, NodeId id);
std::optional<NodeId> findNode(const Recording& recording, const NodePath& path);
// The step at which the node's outcome is known.
Step outcomeStep(const Recording& recording, NodeId id);

Place placeAt(const Recording& recording, Step step);
std::optional<Step> stepOf(const Recording& recording, const Place& place);
// The place itself, or else the deepest node on the way to it, in whichever round gets furthest.
Step nearestStep(const Recording& recording, Place place);

}  // namespace curling
