#include "features/your_code/conventions/counters.h"

namespace curling {
namespace {

constexpr double kSteadyShare = 0.8;

// This gives the usual change from a call to the first call that it makes, if there is a usual one.
std::optional<std::int64_t> steadyChangeOf(const std::string& name, std::span<const BoardLog> probes,
                                           std::span<const std::vector<KeptEvent>> events) {
  std::map<std::int64_t, int> changes;
  int count = 0;
  for (std::size_t probe = 0; probe < probes.size(); ++probe) {
    const RawLog& log = probes[probe].log;
    const bool isQueue = !log.functions.empty() && log.functions.begin()->second.isQueue;
    for (std::size_t at = 1; at < events[probe].size(); ++at) {
      const KeptEvent& child = events[probe][at];
      const KeptEvent& parent = events[probe][isQueue ? std::max(child.parent, 1) - 1 : at - 1];
      const RawNumber from = log.numberAt(name, parent.index);
      const RawNumber to = log.numberAt(name, child.index);
      if (!child.call || !parent.call || !from || !to) continue;
      ++changes[*to - *from];
      ++count;
    }
  }
  // A program that has no second call shows no change at all.
  if (count == 0) return 0;
  const auto [change, times] = *std::ranges::max_element(changes, {}, [](const auto& each) { return each.second; });
  return times >= kSteadyShare * count ? std::optional(change) : std::nullopt;
}

}  // namespace

// A counter begins with the same small value on every board, and changes steadily. An argument that never changes may
// be a counter with a bug, unless another variable counts properly.
std::vector<Counter> countersOf(std::span<const BoardLog> probes, const CellReading& cells) {
  const RawLog& first = probes[0].log;
  std::vector<std::vector<KeptEvent>> events;
  for (const BoardLog& probe : probes) events.push_back(shownEvents(probe, cells));
  std::vector<Counter> moving;
  std::vector<Counter> stuck;
  for (const auto& [name, column] : first.numbers) {
    const auto beginsAlike = [&](const BoardLog& probe) {
      return !probe.log.events.empty() && probe.log.numberAt(name, 0) == column[0];
    };
    if (column[0] < 0 || column[0] > kContestLimit + 1 || name == cells.row || name == cells.col ||
        !std::ranges::all_of(probes, beginsAlike))
      continue;
    const std::optional<std::int64_t> change = steadyChangeOf(name, probes, events);
    const bool countsDown = column[0] >= kContestLimit - 1 || (change.value_or(0) < 0 && column[0] > 0);
    const Counter counter{name, countsDown ? -1 : 1};
    if (change.value_or(0) != 0) moving.push_back(counter);
    if (change == 0 && std::ranges::count(first.functions.at(cells.function).arguments, name) > 0)
      stuck.push_back(counter);
  }
  return moving.empty() ? stuck : moving;
}

}  // namespace curling
