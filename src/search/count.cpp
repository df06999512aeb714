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
  bool wantsMore() {
    if (events_ < nextLook_) return true;
    nextLook_ = std::min(cap_, events_ + kEventsBetweenLooks);
    if (progress_ != nullptr) progress_->done = events_;
    return events_ < cap_ && (progress_ == nullptr || !progress_->cancelled);
  }
  SearchCount result(SearchResult searched) const {
    return {searched.best, counts_, events_ > cap_ ? Ending::Stopped : searched.ending};
  }

 private:
  static constexpr Step kEventsBetweenLooks = 1 << 14;
  Step cap_;
  Progress* progress_;
  Counts counts_;
  Step events_ = 0;
  Step nextLook_ = 0;
};

}  // namespace

SearchCount countSearch(const Board& board, const SearchOptions& options, Step cap, Progress* progress) {
  Counter counter(cap, progress);
  return counter.result(Search(board, options, counter).run());
}

SearchCount countSavedEvents(Board remaining, SearchOptions options, const Event& cut, Step cap, Progress* progress) {
  remaining.put(cut.stop, Tile::Start);
  if (cut.round > 0) options.limit = cut.round;
  Counter counter(cap, progress);
  return counter.result(Search(remaining, options, counter).runBelow(cut.depth, cut.best));
}

}  // namespace curling
