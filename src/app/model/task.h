// A Task works in the background. Dropping or restarting it cancels and waits, so the work must check its Progress.
#pragma once

#include <exception>
#include <optional>
#include <utility>

#include "general/base/progress.h"
#include "general/platform/worker.h"

namespace curling {

// A Wake tells the window, from any thread, that there is something new to show.
using Wake = std::function<void()>;

template <typename Result>
class Task {
 public:
  Task() { progress_.shareTime = Worker::shareTime; }
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { cancel(); }

  void start(const Wake& wake, std::function<Result(Progress&)> work) {
    cancel();
    progress_.cancelled = false;
    progress_.done = 0;
    worker_.emplace([this, wake, work = std::move(work)](Worker&) {
      try {
        result_.emplace(work(progress_));
      } catch (...) {
        failure_ = std::current_exception();
      }
      ready_ = true;
      wake();
    });
  }

  void cancel() {
    progress_.cancelled = true;
    worker_.reset();
    ready_ = false;
    result_.reset();
    failure_ = nullptr;
  }

  bool running() const { return worker_.has_value(); }
  std::int64_t done() const { return progress_.done; }

  // This returns the result only once. If the work threw an exception, this rethrows it.
  std::optional<Result> take(std::chrono::milliseconds patience = {}) {
    if (!worker_ || !(ready_ || worker_->endsWithin(patience))) return std::nullopt;
    worker_.reset();
    if (failure_) std::rethrow_exception(failure_);
    return std::exchange(result_, std::nullopt);
  }

 private:
  Progress progress_;
  std::optional<Result> result_;
  std::exception_ptr failure_;
  std::atomic<bool> ready_{false};  // The worker sets this, then wakes the window, and only then ends.
  std::optional<Worker> worker_;
};

}  // namespace curling
