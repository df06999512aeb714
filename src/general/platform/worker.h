// A Worker does work beside the window. It is a thread, or in a browser a fiber that takes turns with the page.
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
  // This waits for the work to end.
  ~Worker();

  // This waits at most `patience`, and returns whether the work has ended.
  bool endsWithin(std::chrono::milliseconds patience);

  // The work calls this to sleep. The sleep ends early, and this returns false, if the work is being waited for.
  bool rest(std::chrono::milliseconds duration);
  // Long work calls this about every millisecond. If it has no thread of its own, the window then gets its turn.
  static void shareTime();

  struct State;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace curling
