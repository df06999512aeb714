// What the panels say about a board besides its trace. Like a trace's view, it cannot tell what is hidden.
#pragma once

#include "app/model/derived.h"
#include "curling/document/document.h"
#include "curling/search/count.h"
#include "curling/trace/trace_view.h"

namespace curling {

template <typename Value>
struct Insight {
  const Value* value = nullptr;  // Null while it is hidden or being worked out.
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
  // There is one for each of allStrategies(). It is empty for a strategy that does not go with the search's mistake.
  Insight<std::vector<SearchCount>> strategyCounts(const Board& board, const SearchOptions& options) const {
    return unlessHidden(cache_.counts_, {board, options});
  }
  // For a list of boards: its size, with its answer if that comes at once, as it does at the contest's limit.
  std::string summaryOf(const Board& board, int limit) const;

  // The rest give nothing away that the user has not seen or asked for. Each is null while it is being worked out.
  // The shortest way on from where the stone stands after some throws by hand.
  const Shortest* hint(const Board& board, const Route& played, int limit) const;
  // Of a node that was cut by the bound, the estimate or the memo.
  const SearchCount* savedBy(const TraceView& view, NodeId cut) const;
  // One for each stop.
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
