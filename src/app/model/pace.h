// This file sets the playback speeds, both for our search and for a learner's run. Speeds are in steps per second.
#pragma once

#include <cmath>

#include "curling/search/event.h"

namespace curling::pace {

inline constexpr std::array<double, 19> kSpeeds{0.25, 0.5, 1,   2,   4,   8,   16,  40,  100, 300,
                                                1e3,  1e4, 1e5, 1e6, 3e6, 1e7, 5e7, 3e8, 2e9};
inline constexpr double kStepSeconds = 0.4;
inline constexpr double kFastestAnimated = 20;

// Until the user chooses a speed, the first sentences stay long enough to be read, and then the steps come faster.
inline double gentleSpeed(Step stepsPlayed) {
  constexpr Step kStepsToRead = 5;
  constexpr double kReadingSpeed = 0.3;
  constexpr double kGrowthPerStep = 1.18;
  constexpr double kFastest = 4;
  const auto later = static_cast<double>(std::max<Step>(stepsPlayed - kStepsToRead, 0));
  return std::min(kReadingSpeed * std::pow(kGrowthPerStep, later), kFastest);
}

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
  // A speed between two notches counts as the one that it moves away from.
  const auto from = notches > 0 ? std::ranges::upper_bound(speeds, speed) - 1 : std::ranges::lower_bound(speeds, speed);
  return speeds[std::clamp<std::ptrdiff_t>(from - speeds.begin() + notches, 0, std::ssize(speeds) - 1)];
}

}  // namespace curling::pace
