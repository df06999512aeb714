// Work that goes on beside the window: a thread, or in a browser a fiber that takes turns with the page.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace curling {

class Worker {
 public:
  // The work must not throw.
  explicit Worker(std::function<void(Worker&)> work);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  // Waits for the work to end.
  ~Worker();

  // Whether the work has ended, by then at the latest.
  bool endsWithin(std::chrono::milliseconds patience);

  // For the work itself: does nothing for so long, unless it is being waited for. Returns false if so.
  bool rest(std::chrono::milliseconds duration);
  // Long work calls this every millisecond or so. Where it has no thread of its own, the window then gets its turn.
  static void shareTime();

  struct State;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace curling
