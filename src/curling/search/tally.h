// A Tally counts events as cheaply as possible, since a search spends much of its time here.
#pragma once

#include "curling/search/place.h"

namespace curling {

// Only outcomes are counted one by one. Each landing also counts for its push.
class Tally {
 public:
  [[gnu::always_inline]] void add(const Event& event) {
    if (event.action == Action::Push) return;
    events_ += isLanding(event.action) ? 2 : 1;
    if (event.action != Action::Restore) ++outcomes_[event.depth][event.action];
  }

  Step events() const { return events_; }
  const Counts& outcomesAt(int depth) const { return outcomes_[depth]; }
  std::int64_t nodesAt(int depth) const { return outcomes_[depth][Action::Blocked] + landingsIn(outcomes_[depth]); }
  Counts total() const {
    Counts sum;
    for (const Counts& level : outcomes_) sum += level;
    sum[Action::Push] = landingsIn(sum);
    sum[Action::Restore] = events_ - sum.events();
    return sum;
  }

 private:
  std::array<Counts, kMaxDepth + 1> outcomes_;
  Step events_ = 0;
};

}  // namespace curling
