// Work on another thread. Dropping or replacing a task cancels it and waits, so the work must look at its Progress.
#pragma once

#include <functional>
#include <future>
#include <optional>
#include <thread>

#include "search/progress.h"

namespace curling {

// Tells the window, from any thread, that there is something new to show.
using Wake = std::function<void()>;

template <typename Result>
class Task {
 public:
  Task() = default;
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { cancel(); }

  void start(const Wake& wake, std::function<Result(Progress&)> work) {
    cancel();
    progress_.cancelled = false;
    progress_.done = 0;
    std::packaged_task<Result(Progress&)> packaged(std::move(work));
    result_ = packaged.get_future();
    thread_ = std::thread([this, wake, job = std::move(packaged)]() mutable {
      job(progress_);
      wake();
    });
  }

  void cancel() {
    progress_.cancelled = true;
    if (thread_.joinable()) thread_.join();
    result_ = {};
  }

  bool running() const { return result_.valid(); }
  std::int64_t done() const { return progress_.done; }

  // The result, once. Rethrows what the work threw.
  std::optional<Result> take(std::chrono::milliseconds patience = {}) {
    if (!running() || result_.wait_for(patience) != std::future_status::ready) return std::nullopt;
    thread_.join();
    return result_.get();
  }

 private:
  Progress progress_;
  std::future<Result> result_;
  std::thread thread_;
};

}  // namespace curling
