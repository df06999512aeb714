#include "search/count.h"

#include "search/breadth_first.h"

namespace curling {
namespace {

class Counter {
 public:
  Counter(Step cap, Progress* progress) : cap_(cap), progress_(progress) {}

  void beginRound() { ++rounds_; }
  void report(const Event& event) {
    counts_.add(event);
    ++events_;
  }
  void pause() {
    if (!progress_.reach(events_)) cap_ = 0;
  }
  bool wantsMore() const { return events_ < cap_; }
  SearchCount result(SearchResult searched) const {
    SearchCount count{searched.best, counts_.total(), events_ > cap_ ? Ending::Halted : searched.ending};
    for (const LevelCount& level : counts_.census()) {
      if (level.nodes() > 0) count.levels.push_back(level.nodes());
    }
    count.rounds = rounds_;
    count.peak = searched.longestQueue > 0 ? searched.longestQueue : std::ssize(count.levels);
    return count;
  }

 private:
  Step cap_;
  ProgressInEvents progress_;
  CountsByDepth counts_;
  Step events_ = 0;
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
  void pause() { counter_.pause(); }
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
