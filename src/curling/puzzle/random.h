#pragma once

#include <cstdint>

namespace curling {

constexpr std::uint64_t mixBits(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

// This is SplitMix64. It gives the same sequence on every platform, which the standard distributions do not.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return mixBits(state_ += 0x9e3779b97f4a7c15U); }
  constexpr int below(int count) { return static_cast<int>(((next() >> 32U) * count) >> 32U); }
  constexpr int between(int lowest, int highest) { return lowest + below(highest - lowest + 1); }
  constexpr bool percent(int chance) { return below(100) < chance; }

 private:
  std::uint64_t state_;
};

}  // namespace curling
