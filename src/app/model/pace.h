// This file sets the playback speeds, both for our search and for a learner's run. Speeds are in steps per second.
#pragma once

#include "curling/search/event.h"

namespace curling::pace {

inline constexpr std::array<double, 19> kSpeeds{0.25, 0.5, 1,   2,   4,   8,   16,  40,  100, 300,
                                                1e3,  1e4, 1e5, 1e6, 3e6, 1e7, 5e7, 3e8, 2e9};
inline constexpr double kStepSeconds = 0.4;
inline constexpr double kFastestAnimated = 20;

inline double animationSeconds(double speed) {
  constexpr double kLongest = 1.4;
  return std::min(0.85 / speed, kLongest);
}

// This returns the speed for playing to a lesson's stop that is `steps` ahead.
inline double travelSpeed(Step steps) {
  constexpr double kSeconds = 3.5;
  constexpr double kSlowest = 3;
  return std::max(static_cast<double>(steps) / kSeconds, kSlowest);
}

// These speeds range from the slowest to one that plays all the steps within a few seconds.
inline std::span<const double> usefulSpeeds(Step steps) {
  const double enough = std::max(static_cast<double>(steps) / 4, kFastestAnimated);
  return std::span(kSpeeds).first(
      std::min<std::size_t>(std::ranges::lower_bound(kSpeeds, enough) - kSpeeds.begin() + 1, kSpeeds.size()));
}

inline double speedAfter(std::span<const double> speeds, double speed, int notches) {
  return speeds[std::clamp<std::ptrdiff_t>(std::ranges::lower_bound(speeds, speed) - speeds.begin() + notches, 0,
                                           std::ssize(speeds) - 1)];
}

}  // namespace curling::pace
