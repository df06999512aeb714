#include <algorithm>

#include "general/language/catalog.h"
#include "general/platform/process.h"

namespace curling {

void Meter::look(ProcessResult& result, const std::function<Usage()>& usage) {
  constexpr Seconds kBetweenLooks{0.01};
  constexpr Seconds kLongestGap{0.1};  // A longer gap means that we were not running ourselves.
  result.time = std::chrono::steady_clock::now() - started_;
  const bool byWall = limits_.clock == ProcessLimits::Clock::Wall;
  if (byWall && result.time > limits_.time) result.exit = Exit::TimedOut;
  const Seconds gap = result.time - lastLook_;
  if (gap < std::clamp(lastLook_, kBetweenLooks / 10, kBetweenLooks)) return;
  lastLook_ = result.time;
  const Usage now = usage();
  if (!now.wantsProcessor && now.processorTime <= result.processorTime) waited_ += std::min(gap, kLongestGap);
  result.processorTime = std::max(result.processorTime, now.processorTime);
  result.peakBytes = std::max(result.peakBytes, now.peakBytes);
  result.waited = waited_ > ProcessLimits::kWaitingFactor * limits_.time;
  if (!byWall && (result.waited || result.processorTime > limits_.time)) result.exit = Exit::TimedOut;
  if (limits_.memoryBytes && now.bytes > *limits_.memoryBytes) result.exit = Exit::OutOfMemory;
  if (limits_.tasks && now.tasks > *limits_.tasks) {
    result.exit = Exit::Crashed;
    result.detail = say(Msg::TooManyTasks, with<"most">(static_cast<std::int64_t>(*limits_.tasks)));
  }
}

}  // namespace curling
