// Paths and places are names for nodes and moments that are valid in any search of a board.
#pragma once

#include "curling/search/event.h"
#include "curling/search/options.h"

namespace curling {

inline constexpr int kMaxDepth = kMaxLimit + 1;  // Mistake::OneTooMany goes one past the limit.
static_assert(kMaxDepth < 32, "a path and a set of depths each fit a word");

// A NodePath is a round (0 without deepening) and the directions that lead from its root to a node.
struct NodePath {
  int round = 0;
  int length = 0;
  std::uint64_t dirs = 0;  // Each throw takes two bits, the first lowest: down (3), left (0), up (1) is 0b01'00'11.

  Dir at(int index) const { return static_cast<Dir>((dirs >> (2 * index)) & 3U); }
  NodePath child(Dir dir) const {
    assert(length <= kMaxDepth);
    return {round, length + 1, dirs | static_cast<std::uint64_t>(dir) << (2 * length)};
  }
  NodePath prefix(int count) const { return {round, count, dirs & ((std::uint64_t{1} << (2 * count)) - 1)}; }
  // This returns the path of a search's next event. It must be called on the path of the search's last event, or of the
  // queue entry that the search has taken since.
  NodePath next(const Event& event) const {
    return NodePath{event.round, length, dirs}.prefix(event.depth - 1).child(event.dir);
  }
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

// This tells which of two events a search with this walk and order would reach first.
std::strong_ordering compare(const Place& a, const Place& b, const SearchOptions& options);

}  // namespace curling
