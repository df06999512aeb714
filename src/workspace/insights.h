// What the panels say about a board besides its recording. Each is null while it is being worked out.
#pragma once

#include "formats/document.h"
#include "search/count.h"
#include "search/moment.h"
#include "workspace/derived.h"

namespace curling {

class Insights {
 public:
  static constexpr Step kCountCap = 10'000'000;
  using Shortest = std::optional<Route>;

  explicit Insights(const Wake& wake);

  const Shortest* shortest(const Board& board, int limit) { return shortest_.of({board, limit}); }
  // The same from where the stone stands after some throws by hand.
  const Shortest* hint(const Board& board, const Route& played, int limit);
  // One for each of allStrategies().
  const std::vector<SearchCount>* strategyCounts(const Board& board, const SearchOptions& options) {
    return counts_.of({board, options});
  }
  const SearchCount* savedBy(const Recording& recording, const Moment& cut);
  // One for each stop.
  const std::vector<bool>* reachable(const Page& page);

  bool working() {
    return shortest_.working() || hint_.working() || counts_.working() || saved_.working() || reachable_.working();
  }

 private:
  using Places = std::vector<std::pair<SearchOptions, Place>>;

  Derived<std::pair<Board, int>, Shortest> shortest_;
  Derived<std::pair<Board, int>, Shortest> hint_;
  Derived<std::pair<Board, SearchOptions>, std::vector<SearchCount>> counts_;
  Derived<std::tuple<Board, SearchOptions, Event>, SearchCount> saved_;
  Derived<std::pair<Board, Places>, std::vector<bool>> reachable_;
};

// For a list of boards: the answer if it comes at once, as it does at the contest's limit, and otherwise "?".
std::string quickAnswer(const Board& board, int limit);

}  // namespace curling
