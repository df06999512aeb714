// Work in the background. Dropping or replacing a task cancels it and waits, so the work must look at its Progress.
#pragma once

#include <exception>
#include <optional>
#include <utility>

#include "general/base/progress.h"
#include "general/platform/worker.h"

namespace curling {

// Tells the window, from any thread, that there is something new to show.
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

  // The result, once. Rethrows what the work threw.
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
  std::atomic<bool> ready_{false};  // Before the window is woken, which is before the work ends.
  std::optional<Worker> worker_;
};

}  // namespace curling
