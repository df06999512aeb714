#include <condition_variable>
#include <mutex>
#include <thread>

#include "general/platform/worker.h"

namespace curling {

struct Worker::State {
  std::mutex mutex;
  std::condition_variable changed;
  bool awaited = false;
  bool ended = false;
  std::thread thread;

  void raise(bool& flag) {
    const std::scoped_lock lock(mutex);
    flag = true;
    changed.notify_all();
  }
  bool waitFor(const bool& flag, std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex);
    return flag || (patience.count() > 0 && changed.wait_for(lock, patience, [&] { return flag; }));
  }
};

Worker::Worker(std::function<void(Worker&)> work) : state_(std::make_unique<State>()) {
  state_->thread = std::thread([this, work = std::move(work)] {
    work(*this);
    state_->raise(state_->ended);
  });
}

Worker::~Worker() {
  state_->raise(state_->awaited);
  state_->thread.join();
}

bool Worker::endsWithin(std::chrono::milliseconds patience) { return state_->waitFor(state_->ended, patience); }
bool Worker::rest(std::chrono::milliseconds duration) { return !state_->waitFor(state_->awaited, duration); }
void Worker::shareTime() {}

}  // namespace curling
