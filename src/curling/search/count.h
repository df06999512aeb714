// These functions count a search's events without keeping them.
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
  std::vector<std::int64_t> levels;  // These are the numbers of nodes at each depth, from depth 1.
  int rounds = 0;                    // Without deepening, there is one round.
  std::int64_t peak = 0;             // This is the most calls on the stack, or entries in the queue.
};

inline constexpr Step kNoCap = std::numeric_limits<Step>::max();

// Progress is measured in events.
SearchCount countSearch(const Board& board, const SearchOptions& options, Step cap = kNoCap,
                        Progress* progress = nullptr);

// This counts the events that `cut` avoided. It continues the search from where the stone rests, without the rule that
// made the cut, and with the best answer of that moment. `remaining` is the board at that moment.
SearchCount countSavedEvents(Board remaining, SearchOptions options, const Event& cut, Step cap, Progress* progress);

// This tells whether one of the search's first `cap` events is at this place.
bool searchReaches(const Board& board, const SearchOptions& options, const Place& place, Step cap, Progress* progress);

}  // namespace curling
