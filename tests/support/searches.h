// Seeded searches, and their events as a plain list.
#pragma once

#include "curling/mistakes/known_mistakes.h"
#include "curling/search/breadth_first.h"
#include "support/fixtures.h"

namespace curling::test {

struct EventList {
  std::vector<Event> events;
  void beginRound() {}
  void report(const Event& event) { events.push_back(event); }
  static bool wantsMore() { return true; }
};

inline std::vector<Event> eventsOf(const Board& board, const SearchOptions& options) {
  EventList list;
  runSearch(board, options, list);
  return list.events;
}

inline SearchOptions randomOptions(Random& random, int maxLimit, int mistakePercent = 0) {
  SearchOptions options{.limit = random.between(1, maxLimit)};
  for (int i = 3; i > 0; --i) std::swap(options.order[i], options.order[random.below(i + 1)]);
  for (const SwitchInfo& info : allSwitches()) options.switches.set(info.value, random.percent(35));
  const Mistake mistake = allMistakes()[random.below(static_cast<int>(allMistakes().size()))].value;
  return random.percent(mistakePercent) ? withMistake(options, mistake) : options;
}

inline SearchOptions randomBreadthFirst(Random& random, int maxLimit) {
  SearchOptions options = withStrategy(randomOptions(random, maxLimit), Strategy::Bfs);
  if (random.percent(30)) options.switches.set(Switch::Memo, true);
  return random.percent(25) ? withMistake(options, Mistake::VisitedCell) : options;
}

}  // namespace curling::test
