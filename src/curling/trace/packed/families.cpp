#include "curling/trace/packed/families.h"

namespace curling {

// A Repeater is the sink of a call that is made again. It follows only that call, and just counts the calls beneath it.
class Families::Repeater {
 public:
  Repeater(const Board& board, const SearchOptions& options, const SeenCuts& seen)
      : summariser_(board, options), seen_(seen), search_(board, options, *this) {}

  Bytes familyOf(const PastCall& call) {
    depth_ = call.path.length + 1;
    search_.repeat(call, seen_);
    return summariser_.familyOf(depth_);
  }
  Hits hitsUnder(std::span<const PastCall> calls) {
    depth_ = 0;
    summariser_.hits().clear();
    for (const PastCall& call : calls) search_.repeat(call, seen_);
    return summariser_.hits();
  }

  static void beginRound() {}
  static bool wantsMore() { return true; }
  void beginCall(int depth) { summariser_.beginCall(depth); }
  [[gnu::always_inline]] void report(const Event& event) {
    if (event.action == Action::Restore && summariser_.lastChildOf(depth_).outcome == Action::Hit)
      summariser_.endLastChildOf(depth_);
    summariser_.follow(event);
  }
  bool hurries(int depth, int /*levels*/) const { return depth > depth_; }
  [[gnu::always_inline]] void tally(const Event& event) { summariser_.count(event); }

 private:
  Summariser summariser_;
  const SeenCuts& seen_;
  int depth_ = 0;
  Search<Repeater> search_;
};

Families::Families(const Board& board, const SearchOptions& options, const Skeleton& skeleton, std::size_t mostCached)
    : skeleton_(skeleton),
      mostCached_(mostCached),
      repeater_(std::make_unique<Repeater>(board, options, skeleton.seen)) {}

Families::~Families() = default;

Families::Shared Families::cached(Step begin) {
  const auto found = byBegin_.find(begin);
  if (found == byBegin_.end()) return nullptr;
  Entry& entry = found->second;
  // An entry in the front half will not be evicted soon, and moving it would cost more than finding it did.
  if (moves_ - entry.movedAt > mostCached_ / 2) {
    recent_.splice(recent_.begin(), recent_, entry.place);
    entry.movedAt = ++moves_;
  }
  return entry.family;
}

Families::Shared Families::beginningAt(Step begin) {
  const std::scoped_lock lock(mutex_);
  return cached(begin);
}

Families::Shared Families::under(const Branch& parent) {
  assert(parent.hasChildren());
  const Step begin = parent.node.decided;
  const std::scoped_lock lock(mutex_);
  if (Shared family = cached(begin)) return family;
  Shared family =
      std::make_shared<const Family>(parent.kept ? skeleton_.familyAt(*parent.kept) : repeater_->familyOf(parent.call),
                                     Family::Origin{begin, parent.call});
  assert(family->branches().back().node.end == parent.lastBelow() && "a call made again goes as it went");
  if (recent_.size() == mostCached_) {
    byBegin_.erase(recent_.back());
    recent_.pop_back();
  }
  byBegin_.emplace(begin, Entry{family, recent_.emplace(recent_.begin(), begin), ++moves_});
  return family;
}

Hits Families::hitsUnder(std::span<const PastCall> calls) {
  const std::scoped_lock lock(mutex_);
  return repeater_->hitsUnder(calls);
}

}  // namespace curling
