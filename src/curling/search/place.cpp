#include "curling/search/place.h"

#include <algorithm>

namespace curling {
namespace {

// This gives an event's position among the events of its node. The node's children come just before its restore.
int rankOf(EventKind kind) {
  if (kind == EventKind::Push) return 0;
  if (kind == EventKind::Prune) return 2;
  return kind == EventKind::Restore ? 4 : 1;
}
constexpr int kChildrenRank = 3;

}  // namespace

Route NodePath::route() const {
  Route route(length);
  for (int index = 0; index < length; ++index) route[index] = at(index);
  return route;
}

NodePath pathOf(const Route& route, int round) {
  NodePath path{round};
  for (const Dir dir : route) path = path.child(dir);
  return path;
}

std::strong_ordering compare(const Place& a, const Place& b, const SearchOptions& options) {
  const Order& order = options.order;
  if (options.breadthFirst() && a.path.length != b.path.length) return a.path.length <=> b.path.length;
  if (a.path.round != b.path.round) return a.path.round <=> b.path.round;
  const int shared = std::min(a.path.length, b.path.length);
  for (int index = 0; index < shared; ++index) {
    if (a.path.at(index) == b.path.at(index)) continue;
    return std::ranges::find(order, a.path.at(index)) <=> std::ranges::find(order, b.path.at(index));
  }
  const auto rank = [&](const Place& place) { return place.path.length > shared ? kChildrenRank : rankOf(place.kind); };
  return rank(a) <=> rank(b);
}

}  // namespace curling
