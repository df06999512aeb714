#include "curling/search/count.h"

#include "curling/search/breadth_first.h"
#include "curling/search/tally.h"

namespace curling {
namespace {

class Counter {
 public:
  Counter(Step cap, Progress* progress) : cap_(cap), progress_(progress) {}

  void beginRound() { ++rounds_; }
  void report(const Event& event) { tally_.add(event); }
  bool hurries(int /*depth*/, int levels) const {
    return fitsIn(levels, std::min(kMostEventsInHaste, cap_ - tally_.events()));
  }
  void tally(const Event& event) { tally_.add(event); }
  void beginCall(int /*depth*/) {
    if (!progress_.reach(tally_.events())) cap_ = 0;
  }
  bool wantsMore() const { return tally_.events() < cap_; }
  SearchCount result(SearchResult searched) const {
    SearchCount count{searched.best, tally_.total(), tally_.events() > cap_ ? Ending::Halted : searched.ending};
    for (int depth = 1; depth <= kMaxDepth; ++depth) {
      if (tally_.nodesAt(depth) > 0) count.levels.push_back(tally_.nodesAt(depth));
    }
    count.rounds = rounds_;
    count.peak = searched.longestQueue > 0 ? searched.longestQueue : std::ssize(count.levels);
    return count;
  }

 private:
  static constexpr Step kMostEventsInHaste = 100'000;

  Step cap_;
  ProgressInEvents progress_;
  Tally tally_;
  int rounds_ = 0;
};

class PlaceFinder {
 public:
  PlaceFinder(const Place& place, const SearchOptions& options, const Counter& counter)
      : place_(place), options_(options), counter_(counter) {}

  void beginRound() {}
  void take(const NodePath& path, NodeNumber /*node*/) { path_ = path; }
  void report(const Event& event) {
    counter_.report(event);
    path_ = path_.next(event);
    const Place here{path_, kindOf(event.action)};
    found_ = found_ || here == place_;
    passed_ = compare(here, place_, options_) >= 0;
  }
  bool hurries(int depth, int levels) const {
    return depth > 1 && !path_.leadsTo(place_.path) && counter_.hurries(depth, levels);
  }
  void tally(const Event& event) { counter_.tally(event); }
  void beginCall(int depth) { counter_.beginCall(depth); }
  bool wantsMore() const { return !passed_ && counter_.wantsMore(); }
  bool found() const { return found_; }

 private:
  Place place_;
  SearchOptions options_;
  Counter counter_;
  NodePath path_;
  bool found_ = false;
  bool passed_ = false;
};

}  // namespace

SearchCount countSearch(const Board& board, const SearchOptions& options, Step cap, Progress* progress) {
  Counter counter(cap, progress);
  return counter.result(runSearch(board, options, counter));
}

bool searchReaches(const Board& board, const SearchOptions& options, const Place& place, Step cap, Progress* progress) {
  if (place.path.length == 0) return true;
  PlaceFinder finder(place, options, Counter(cap, progress));
  runSearch(board, options, finder);
  return finder.found();
}

SearchCount countSavedEvents(Board remaining, SearchOptions options, const Event& cut, Step cap, Progress* progress) {
  assert(isCut(cut.action) && cut.action != Action::Limit && !options.breadthFirst());
  remaining.put(cut.to, Tile::Start);
  const Switch unlessBound = cut.action == Action::Estimate ? Switch::Estimate : Switch::Memo;
  options.switches.set(cut.action == Action::Bound ? Switch::Bound : unlessBound, false);
  if (cut.round > 0) options.limit = cut.round;
  Counter counter(cap, progress);
  return counter.result(Search(remaining, options, counter).runBelow(cut.depth, cut.best));
}

}  // namespace curling
