#pragma once

#include <functional>

#include "curling/puzzle/board.h"
#include "curling/puzzle/random.h"
#include "curling/search/event.h"
#include "curling/search/options.h"
#include "general/base/progress.h"

namespace curling {

struct BoardRequest {
  Size size;
  Answer answer;                  // 1 to 30 throws; or none, for a board that cannot be won in ten.
  std::optional<Step> maxEvents;  // Of the exhaustive search, with limit 10 or the answer if that is higher.
  std::optional<Step> minEvents;  // With this, a series has no board twice.
};

struct Generated {
  std::optional<Board> board;
  std::string whyNot;  // A sentence for the user when there is no board.
};

// Gives up after a fixed amount of work, not of time, so that a seed gives one result everywhere.
// Progress is the percentage of that work.
Generated generateBoard(const BoardRequest& request, Random& random, Progress* progress = nullptr);

// One board after another, until `take` has had `count`. Returns why it stopped short, or nothing.
std::string generateSeries(const BoardRequest& request, std::uint64_t seed, std::int64_t count,
                           const std::function<void(const Board&)>& take, Progress* progress = nullptr);

// A small board on which the search with this mistake answers wrongly, if one is found under these settings.
std::optional<Board> boardExposing(const SearchOptions& faulty);

}  // namespace curling
