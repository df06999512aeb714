#include "workspace/insights.h"

#include "search/words.h"
#include "solver/solver.h"

namespace curling {
namespace {

Insights::Shortest findShortest(const std::pair<Board, int>& input, Progress& progress) {
  return solve(input.first, input.second, [&](const SolverWork&) { return !progress.cancelled; });
}

std::vector<SearchCount> countStrategies(const std::pair<Board, SearchOptions>& input, Progress& progress) {
  std::vector<SearchCount> counts;
  for (const StrategyInfo& info : allStrategies()) {
    counts.push_back(countSearch(input.first, withStrategy(input.second, info.value), Insights::kCountCap, &progress));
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
    reachable.push_back(searchReaches(input.first, options, place, kMaxRecordedEvents, &progress));
  }
  return reachable;
}

}  // namespace

Insights::Insights(const Wake& wake)
    : shortest_(wake, findShortest),
      hint_(wake, findShortest),
      counts_(wake, countStrategies),
      saved_(wake, countSaved),
      reachable_(wake, findReachable) {}

const Insights::Shortest* Insights::hint(const Board& board, const Route& played, int limit) {
  const Moment moment = momentAfter(board, played);
  Board remaining = remainingBoard(board, moment);
  remaining.put(moment.stone, Tile::Start);
  return hint_.of({remaining, limit - static_cast<int>(played.size())});
}

const SearchCount* Insights::savedBy(const Recording& recording, const Moment& cut) {
  return saved_.of({remainingBoard(recording.board(), cut), recording.options(), cut.event.value_or(Event{})});
}

const std::vector<bool>* Insights::reachable(const Page& page) {
  Places places;
  for (const Stop& stop : page.stops) {
    places.emplace_back(stop.side == Side::Main ? stop.view.search : stop.view.compare.value_or(stop.view.search),
                        stop.place);
  }
  return reachable_.of({page.board, places});
}

std::string quickAnswer(const Board& board, int limit) {
  constexpr std::int64_t kMostNodes = 30'000;
  bool finished = true;
  const std::optional<Route> route =
      solve(board, limit, [&](const SolverWork& work) { return finished = work.nodes < kMostNodes; });
  if (!finished) return "?";
  return route ? counted(std::ssize(*route), "throw") : "no route";
}

}  // namespace curling
