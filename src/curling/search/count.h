// Counting a search's events without keeping them.
#pragma once

#include <limits>

#include "curling/puzzle/board.h"
#include "curling/search/levels.h"
#include "general/base/progress.h"

namespace curling {

struct SearchCount {
  Answer best;
  Counts counts;
  Ending ending = Ending::Finished;
  std::vector<std::int64_t> levels;  // The nodes at each depth from 1.
  int rounds = 0;                    // One without deepening.
  std::int64_t peak = 0;             // The most calls on the stack, or entries in the queue.
};

inline constexpr Step kNoCap = std::numeric_limits<Step>::max();

// Progress is in events.
SearchCount countSearch(const Board& board, const SearchOptions& options, Step cap = kNoCap,
                        Progress* progress = nullptr);

// The events that `cut` left out: the search carried on from where the stone rests, without the rule that cut, and with
// the best answer as it was then. `remaining` is the board at that moment.
SearchCount countSavedEvents(Board remaining, SearchOptions options, const Event& cut, Step cap, Progress* progress);

// Whether the search has an event at this place, among its first `cap` events.
bool searchReaches(const Board& board, const SearchOptions& options, const Place& place, Step cap, Progress* progress);

}  // namespace curling
