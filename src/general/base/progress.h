#pragma once

#include <atomic>
#include <cstdint>

namespace curling {

// A Progress is shared between long work and whoever waits for it.
struct Progress {
  std::atomic<bool> cancelled{false};
  std::atomic<std::int64_t> done{0};  // The work chooses the unit.
  void (*shareTime)() = [] {};

  // The work calls this about every millisecond. The result says whether the work should go on.
  bool reach(std::int64_t amount) {
    done = amount;
    shareTime();
    return !cancelled;
  }
};

// A search's sink may ask this at every call, because it looks at the Progress only once in many events.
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
