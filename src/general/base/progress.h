#pragma once

#include <atomic>
#include <cstdint>

namespace curling {

// Shared between long work and whoever waits for it.
struct Progress {
  std::atomic<bool> cancelled{false};
  std::atomic<std::int64_t> done{0};  // In a unit that the work names.
  void (*shareTime)() = [] {};

  // The work calls this every millisecond or so. Returns whether it should go on.
  bool reach(std::int64_t amount) {
    done = amount;
    shareTime();
    return !cancelled;
  }
};

// For a search's sink, which may ask at every call.
class ProgressInEvents {
 public:
  explicit ProgressInEvents(Progress* progress) : progress_(progress) {}

  bool isDue(std::int64_t events) const { return progress_ != nullptr && events >= nextLook_; }
  bool reach(std::int64_t events) {
    if (!isDue(events)) return true;
    nextLook_ = events + kEventsBetweenLooks;
    return progress_->reach(events);
  }

 private:
  static constexpr std::int64_t kEventsBetweenLooks = 1 << 14;
  Progress* progress_;
  std::int64_t nextLook_ = kEventsBetweenLooks;
};

}  // namespace curling
