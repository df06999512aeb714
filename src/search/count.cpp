#include "search/count.h"

#include "search/search.h"

namespace curling {
namespace {

class Counter {
 public:
  Counter(Step cap, Progress* progress) : cap_(cap), progress_(progress) {}

  void beginRound() {}
  void report(const Event& event) {
    ++counts_[event.action];
    ++events_;
  }
  void pause() {
    if (!progress_.reach(events_)) cap_ = 0;
  }
  bool wantsMore() const { return events_ < cap_; }
  SearchCount result(SearchResult searched) const {
    return {searched.best, counts_, events_ > cap_ ? Ending::Halted : searched.ending};
  }

 private:
  Step cap_;
  ProgressInEvents progress_;
  Counts counts_;
  Step events_ = 0;
};

class PlaceFinder {
 public:
  PlaceFinder(const Place& place, const Order& order, Counter counter)
      : place_(place), order_(order), counter_(counter) {}

  void beginRound() {}
  void report(const Event& event) {
    counter_.report(event);
    path_ = path_.next(event);
    const Place here{path_, kindOf(event.action)};
    found_ = found_ || here == place_;
    passed_ = compare(here, place_, order_) >= 0;
  }
  void pause() { counter_.pause(); }
  bool wantsMore() const { return !passed_ && counter_.wantsMore(); }
  bool found() const { return found_; }

 private:
  Place place_;
  Order order_;
  Counter counter_;
  NodePath path_;
  bool found_ = false;
  bool passed_ = false;
};

}  // namespace

SearchCount countSearch(const Board& board, const SearchOptions& options, Step cap, Progress* progress) {
  Counter counter(cap, progress);
  return counter.result(Search(board, options, counter).run());
}

bool searchReaches(const Board& board, const SearchOptions& options, const Place& place, Step cap, Progress* progress) {
  if (place.path.length == 0) return true;
  PlaceFinder finder(place, options.order, Counter(cap, progress));
  Search(board, options, finder).run();
  return finder.found();
}

SearchCount countSavedEvents(Board remaining, SearchOptions options, const Event& cut, Step cap, Progress* progress) {
  assert(isCut(cut.action) && cut.action != Action::Limit);
  remaining.put(cut.to, Tile::Start);
  const Switch unlessBound = cut.action == Action::Estimate ? Switch::Estimate : Switch::Memo;
  options.switches.set(cut.action == Action::Bound ? Switch::Bound : unlessBound, false);
  if (cut.round > 0) options.limit = cut.round;
  Counter counter(cap, progress);
  return counter.result(Search(remaining, options, counter).runBelow(cut.depth, cut.best));
}

}  // namespace curling
