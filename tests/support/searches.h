// Seeded searches, and their events as a plain list.
#pragma once

#include "search/search.h"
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
  Search(board, options, list).run();
  return list.events;
}

inline SearchOptions randomOptions(Random& random, int maxLimit, int mistakePercent = 0) {
  SearchOptions options{.limit = random.between(1, maxLimit)};
  for (int i = 3; i > 0; --i) std::swap(options.order[i], options.order[random.below(i + 1)]);
  for (const SwitchInfo& info : allSwitches()) options.switches.set(info.value, random.percent(35));
  const Mistake mistake = allMistakes()[random.below(static_cast<int>(allMistakes().size()))].value;
  return random.percent(mistakePercent) ? withMistake(options, mistake) : options;
}

}  // namespace curling::test
