// This file counts nodes by depth.
#pragma once

#include "curling/search/place.h"

namespace curling {

// A Fate says what has become of a node, in the categories that a learner sees.
enum class Fate : std::uint8_t { Sliding, Searched, DeadEnd, Cut, Goal };
inline constexpr std::array kFates{Fate::Sliding, Fate::Searched, Fate::DeadEnd, Fate::Cut, Fate::Goal};

constexpr Fate fateOf(Action outcome) {
  assert(outcome != Action::Restore);
  if (isCut(outcome)) return Fate::Cut;
  return entryFor(outcome, std::array{Fate::DeadEnd, Fate::Sliding, Fate::DeadEnd, Fate::Goal, Fate::Searched});
}

class LevelCount {
 public:
  LevelCount() = default;
  // The events must be those of one depth.
  explicit LevelCount(const Counts& events) {
    for (const Action action : kActions) {
      if (action != Action::Push && action != Action::Restore) (*this)[fateOf(action)] += events[action];
    }
    (*this)[Fate::Searched] -= (*this)[Fate::Cut];
    (*this)[Fate::Sliding] = events[Action::Push] - landingsIn(events);
  }

  std::int64_t& operator[](Fate fate) { return counts_[static_cast<int>(fate)]; }
  std::int64_t operator[](Fate fate) const { return counts_[static_cast<int>(fate)]; }
  std::int64_t nodes() const {
    std::int64_t sum = 0;
    for (const std::int64_t count : counts_) sum += count;
    return sum;
  }
  bool operator==(const LevelCount&) const = default;

 private:
  std::array<std::int64_t, kFates.size()> counts_{};
};

// A Census is indexed by depth. Roots, at depth 0, are not counted.
using Census = std::array<LevelCount, kMaxDepth + 1>;

using CountsByDepth = std::array<Counts, kMaxDepth + 1>;

// A depth can have at most 4^depth nodes in each round that reaches it.
constexpr std::int64_t mostNodesAt(int depth, int rounds = 1) {
  assert(depth <= kMaxDepth);
  return (std::int64_t{1} << (2 * depth)) * std::max(rounds - depth + 1, 1);
}
static_assert(mostNodesAt(10) == 1'048'576 && mostNodesAt(2, 4) == 3 * 16 && mostNodesAt(kMaxDepth) > 0);

}  // namespace curling
