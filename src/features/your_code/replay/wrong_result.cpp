#include "features/your_code/replay/wrong_result.h"

#include "curling/solver/solver.h"

namespace curling {
namespace {

std::optional<std::int64_t> returnedBy(const Calls& calls, const Call& call) {
  return call.end ? calls.eventAt(*call.end).returned : std::nullopt;
}

// Any other value stands for "no route".
bool mayCountThrows(std::optional<std::int64_t> value) { return value >= 0 && value <= kContestLimit + 1; }

// This returns the call's own route, with the fewest throws added that reach the goal. A route that is one throw too
// long counts too, since it explains a wrong limit.
std::optional<NodePath> shortestThrough(const Calls& calls, const Call& call) {
  if (call.cell == calls.board().goal()) return call.path;
  Board rest = remainingBoard(calls.board(), calls.byRules(call.path));
  rest.put(call.cell, Tile::Start);
  const std::optional<Route> onwards = solve(rest, std::max(kContestLimit + 1 - call.path.length, 1));
  if (!onwards) return std::nullopt;
  NodePath route = call.path;
  for (const Dir dir : *onwards) route = route.child(dir);
  return route;
}

// A call may return the length of the whole route, or the throws that remain.
bool returnsLengthOf(const Calls& calls, const Call& call, const NodePath& route) {
  const std::optional<std::int64_t> value = returnedBy(calls, call);
  return route.length <= kContestLimit && (value == route.length || value == route.length - call.path.length);
}

RunFault wrongResultOf(const Call& call, const NodePath& route) {
  return {RunFault::Reason::WrongResult, call.end.value(), &call, call.cell, route};
}

}  // namespace

bool printsItsResult(const Calls& calls) {
  const Run& run = calls.run();
  if (run.queue || !run.bestName.empty() || std::ranges::count(calls.all(), nullptr, &Call::caller) != 1) return false;
  const std::optional<std::int64_t> result = returnedBy(calls, calls.all()[0]);
  return result && (result == run.printed || (run.printed == -1 && (result < 1 || result > kContestLimit)));
}

std::optional<RunFault> resultLostAlong(const Calls& calls, const NodePath& route) {
  for (int length = route.length; length >= 0; --length) {
    const std::span<const Call* const> there = calls.at(route.prefix(length));
    if (there.size() != 1 || !returnedBy(calls, *there[0]) || returnsLengthOf(calls, *there[0], route)) continue;
    // A call that returns "no route" just before the goal has not noticed the win.
    const bool isDeepest = length + 1 == route.length && calls.at(route).empty();
    if (isDeepest && !mayCountThrows(returnedBy(calls, *there[0]))) return std::nullopt;
    return wrongResultOf(*there[0], route);
  }
  return std::nullopt;
}

std::optional<RunFault> originOfLowResult(const Calls& calls) {
  const Call* origin = calls.all().data();
  if (!mayCountThrows(returnedBy(calls, *origin))) return std::nullopt;
  for (const Call& call : calls.all()) {
    const std::optional<std::int64_t> value = returnedBy(calls, call);
    if (call.caller != origin || !call.legal || !value) continue;
    const std::int64_t gain = returnedBy(calls, *origin).value() - *value;
    const std::optional<NodePath> route = gain == 0 || gain == 1 ? shortestThrough(calls, call) : std::nullopt;
    if ((gain == 0 || gain == 1) && !(route && returnsLengthOf(calls, call, *route))) origin = &call;
  }
  const std::optional<NodePath> route = shortestThrough(calls, *origin);
  // Without a route, a value above the limit only stands for "no route".
  if (!route && returnedBy(calls, *origin) > kContestLimit) return std::nullopt;
  return wrongResultOf(*origin, route.value_or(NodePath{}));
}

}  // namespace curling
