// FailedStates holds the states from which the solver has found no win.
#pragma once

#include <cstdint>
#include <vector>

#include "curling/puzzle/grid.h"
#include "curling/puzzle/random.h"

namespace curling {

// A state is identified by a hash of 128 bits, so two states are never confused in practice.
struct StateHash {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  bool operator==(const StateHash&) const = default;
  StateHash withRemoved(Cell block) const { return with(indexOf(block)); }
  StateHash withStone(Cell stone, int throwsLeft) const { return with(indexOf(stone) + kCells * throwsLeft); }

 private:
  static constexpr std::uint64_t kCells = std::uint64_t{kMaxSide} * kMaxSide;
  static std::uint64_t indexOf(Cell cell) { return static_cast<std::uint64_t>(cell.row) * kMaxSide + cell.col; }
  StateHash with(std::uint64_t fact) const {
    Random random(fact);
    return {low ^ random.next(), high ^ random.next()};
  }
};

// Forgetting a state only means searching it again, so each hash has one slot, and a newer state overwrites it.
class FailedStates {
 public:
  // This makes room for about `expected` states. If the table grows, it forgets the states that it has.
  void reserve(std::int64_t expected) {
    std::size_t size = kFewestSlots;
    while (size < kMostSlots && static_cast<std::int64_t>(size) < expected) size *= kGrowth;
    if (size > slots_.size()) slots_.assign(size, {});
  }
  bool contains(StateHash state) const { return slots_[state.low & (slots_.size() - 1)] == state; }
  void add(StateHash state) { slots_[state.low & (slots_.size() - 1)] = state; }

 private:
  static constexpr std::size_t kFewestSlots = std::size_t{1} << 8U;
  static constexpr std::size_t kMostSlots = std::size_t{1} << 20U;  // They take 16 MiB.
  static constexpr std::size_t kGrowth = 4;

  std::vector<StateHash> slots_;
};

}  // namespace curling
