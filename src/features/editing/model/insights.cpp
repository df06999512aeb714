#include "features/editing/model/insights.h"

#include "curling/narration/words.h"
#include "curling/solver/solver.h"
#include "curling/trace/record.h"

namespace curling {
namespace {

Shortest findShortest(const std::pair<Board, int>& input, Progress& progress) {
  return solve(input.first, input.second, [&](const SolverWork& work) { return progress.reach(work.nodes); });
}

std::vector<SearchCount> countStrategies(const std::pair<Board, SearchOptions>& input, Progress& progress) {
  std::vector<SearchCount> counts;
  for (const StrategyInfo& info : allStrategies()) {
    const SearchOptions options = withStrategy(input.second, info.value);
    counts.push_back(clashIn(options) ? SearchCount{}
                                      : countSearch(input.first, options, Insights::kCountCap, &progress));
  }
  return counts;
}

SearchCount countSaved(const std::tuple<Board, SearchOptions, Event>& input, Progress& progress) {
  const auto& [remaining, options, cut] = input;
  return countSavedEvents(remaining, options, cut, Insights::kCountCap, &progress);
}

std::vector<bool> findReachable(const std::pair<Board, std::vector<std::pair<SearchOptions, Place>>>& input,
                                Progress& progress) {
  std::vector<bool> reachable;
  reachable.reserve(input.second.size());
  for (const auto& [options, place] : input.second) {
    reachable.push_back(searchReaches(input.first, options, place, TraceOptions{}.mostEventsFor(options), &progress));
  }
  return reachable;
}

}  // namespace

InsightCache::InsightCache(const Wake& wake)
    : shortest_(wake, findShortest),
      counts_(wake, countStrategies),
      saved_(wake, countSaved),
      reachable_(wake, findReachable) {}

void InsightCache::sweep() {
  shortest_.sweep();
  counts_.sweep();
  saved_.sweep();
  reachable_.sweep();
}

const Shortest* Insights::hint(const Board& board, const Route& played, int limit) const {
  const Moment moment = momentAfter(board, played);
  Board remaining = remainingBoard(board, moment);
  remaining.put(moment.stone, Tile::Start);
  return cache_.shortest_.of({remaining, limit - static_cast<int>(played.size())});
}

const SearchCount* Insights::savedBy(const TraceView& view, NodeId cut) const {
  const Moment moment = view.at(view.node(cut).decided).moment();
  return cache_.saved_.of({remainingBoard(view.board(), moment), view.options(), moment.event.value()});
}

const std::vector<bool>* Insights::reachable(const BoardEntry& entry) const {
  InsightCache::Places places;
  for (const Stop& stop : entry.stops) {
    places.emplace_back(stop.at.side == Side::Main ? stop.view.search : stop.view.compare.value_or(stop.view.search),
                        stop.at.place);
  }
  return cache_.reachable_.of({entry.board, places});
}

std::string Insights::sizeOf(const Board& board) {
  return say(Msg::SummaryOfSize, with<"width">(board.size().width), with<"height">(board.size().height));
}

std::string Insights::summaryOf(const Board& board, int limit) const {
  constexpr std::int64_t kMostNodes = 30'000;
  const auto [width, height] = board.size();
  if (hidden_) return sizeOf(board);
  bool finished = true;
  const std::optional<Route> route =
      solve(board, limit, [&](const SolverWork& work) { return finished = work.nodes < kMostNodes; });
  if (!finished) return say(Msg::SummaryUnknown, with<"width">(width), with<"height">(height));
  if (!route) return say(Msg::SummaryNoRoute, with<"width">(width), with<"height">(height));
  return say(Msg::SummaryWithAnswer, with<"width">(width), with<"height">(height), with<"count">(std::ssize(*route)));
}

}  // namespace curling
