// Insights are what the panels say about a board besides its trace. Like a TraceView, they never reveal what is hidden.
#pragma once

#include "app/model/derived.h"
#include "curling/document/document.h"
#include "curling/search/count.h"
#include "curling/trace/trace_view.h"

namespace curling {

template <typename Value>
struct Insight {
  const Value* value = nullptr;  // This is null while the value is hidden or still being computed.
  bool hidden = false;
};

using Shortest = std::optional<Route>;

class InsightCache {
 public:
  explicit InsightCache(const Wake& wake);
  void sweep();
  bool working() const { return shortest_.working() || counts_.working() || saved_.working() || reachable_.working(); }

 private:
  friend class Insights;
  using Places = std::vector<std::pair<SearchOptions, Place>>;

  Derived<std::pair<Board, int>, Shortest> shortest_;
  Derived<std::pair<Board, SearchOptions>, std::vector<SearchCount>> counts_;
  Derived<std::tuple<Board, SearchOptions, Event>, SearchCount> saved_;
  Derived<std::pair<Board, Places>, std::vector<bool>> reachable_;
};

class Insights {
 public:
  static constexpr Step kCountCap = 10'000'000;

  Insights(InsightCache& cache, TraceView::Ahead ahead) : cache_(cache), hidden_(ahead == TraceView::Ahead::Hidden) {}

  Insight<Shortest> shortest(const Board& board, int limit) const {
    return unlessHidden(cache_.shortest_, {board, limit});
  }
  // There is a count for each of allStrategies(). It is empty if the strategy clashes with the search's mistake.
  Insight<std::vector<SearchCount>> strategyCounts(const Board& board, const SearchOptions& options) const {
    return unlessHidden(cache_.counts_, {board, options});
  }
  // A board list shows this: the board's size, and its answer if that is found quickly, as at the contest's limit.
  std::string summaryOf(const Board& board, int limit) const;
  static std::string sizeOf(const Board& board);

  // The functions below reveal only what the user has seen or asked for. Each returns null while it is computing.
  // This returns the shortest route from the cell where the stone stands after the user's own throws.
  const Shortest* hint(const Board& board, const Route& played, int limit) const;
  // This counts the events saved at a node that the bound, the estimate or the memo has pruned.
  const SearchCount* savedBy(const TraceView& view, NodeId cut) const;
  // This says, for each stop, whether the stop's search reaches its place.
  const std::vector<bool>* reachable(const BoardEntry& entry) const;

 private:
  template <typename Input, typename Value>
  Insight<Value> unlessHidden(Derived<Input, Value>& derived, const Input& input) const {
    return {hidden_ ? nullptr : derived.of(input), hidden_};
  }

  InsightCache& cache_;
  bool hidden_;
};

}  // namespace curling
