#include "search/place.h"

#include <algorithm>

#include "search/mistakes.h"
#include "search/moment.h"

namespace curling {
namespace {

int roundOfRoot(const Recording& recording, std::size_t index) {
  return recording.options().has(Switch::Deepening) ? static_cast<int>(index) + 1 : 0;
}

// Where an event stands among those of its node. The node's children come just before its restore.
int rankOf(EventKind kind) {
  constexpr std::array kRanks{0, 1, 4, 1, 2};
  return kRanks[static_cast<int>(kind)];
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

std::strong_ordering compare(const Place& a, const Place& b, const Order& order) {
  if (a.path.round != b.path.round) return a.path.round <=> b.path.round;
  const int shared = std::min(a.path.length, b.path.length);
  for (int index = 0; index < shared; ++index) {
    if (a.path.at(index) == b.path.at(index)) continue;
    return std::ranges::find(order, a.path.at(index)) <=> std::ranges::find(order, b.path.at(index));
  }
  const auto rank = [&](const Place& place) { return place.path.length > shared ? kChildrenRank : rankOf(place.kind); };
  return rank(a) <=> rank(b);
}

NodePath pathTo(const Recording& recording, NodeId id) {
  const std::size_t root = std::ranges::upper_bound(recording.roots(), id) - recording.roots().begin() - 1;
  NodePath path{roundOfRoot(recording, root)};
  for (NodeId at = recording.roots()[root]; at != id;) {
    ++at;
    while (recording.after(at) <= id) at = recording.after(at);
    path = path.child(recording.node(at).dir());
  }
  return path;
}

std::optional<NodeId> findNode(const Recording& recording, const NodePath& path) {
  const std::size_t root = std::max(path.round - 1, 0);
  if (root >= recording.roots().size() || roundOfRoot(recording, root) != path.round) return std::nullopt;
  std::optional<NodeId> id = recording.roots()[root];
  for (int index = 0; id && index < path.length; ++index) id = recording.child(*id, path.at(index));
  return id;
}

Step outcomeStep(const Recording& recording, NodeId id) {
  return std::min(recording.begin(id) + recording.node(id).ownEvents(), recording.steps());
}

Place placeAt(const Recording& recording, Step step) {
  const Moment moment = momentAt(recording, step);
  return moment.event ? Place{moment.path, kindOf(moment.event->action)} : Place::start();
}

std::optional<Step> stepOf(const Recording& recording, const Place& place) {
  if (place.path.length == 0) return place == Place::end() ? recording.steps() : 0;
  const std::optional<NodeId> id = findNode(recording, place.path);
  if (!id) return std::nullopt;
  const Node& node = recording.node(*id);
  std::optional<Step> step;
  for (int number = 1; number <= node.ownEvents(); ++number) {
    if (kindOf(node.action(number)) == place.kind) step = recording.begin(*id) + number;
  }
  if (place.kind == EventKind::Restore && node.hits() && restoresBlocks(recording.options().mistake)) {
    step = recording.end(*id);
  }
  return step <= recording.steps() ? step : std::nullopt;
}

Step nearestStep(const Recording& recording, Place place) {
  if (const std::optional<Step> step = stepOf(recording, place)) return *step;
  for (int length = place.path.length; length > 0; --length) {
    for (std::size_t root = 0; root < recording.roots().size(); ++root) {
      Place candidate{place.path.prefix(length), place.kind};
      candidate.path.round = roundOfRoot(recording, root);
      const std::optional<NodeId> id = findNode(recording, candidate.path);
      if (!id) continue;
      const std::optional<Step> step = length == place.path.length ? stepOf(recording, candidate) : std::nullopt;
      return step.value_or(outcomeStep(recording, *id));
    }
  }
  return 0;
}

}  // namespace curling
