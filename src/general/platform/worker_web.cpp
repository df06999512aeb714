// A page that is opened from disk or a plain host has no threads. So each worker is a fiber, which runs while it is
// waited for, and in short turns between the page's events.
#include <emscripten/fiber.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <list>

#include "general/platform/browser.h"
#include "general/platform/worker.h"

namespace curling {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t kFiberStackBytes = 512U << 10U;
constexpr std::size_t kSavedLocalsBytes = 128U << 10U;
// This limits the total waiting within one of the page's events.
constexpr std::chrono::milliseconds kLongestWait{45};

struct Context {
  emscripten_fiber_t fiber;
  alignas(16) std::array<char, kSavedLocalsBytes> savedLocals;
};

struct Scheduler {
  Scheduler() { emscripten_fiber_init_from_current_context(&page.fiber, page.savedLocals.data(), kSavedLocalsBytes); }

  Context page;
  std::list<Worker::State*> unfinished;  // The next to have a turn is first.
  Worker::State* running = nullptr;
  Clock::time_point turnEnds;
  Clock::duration waited{};
};

Scheduler& scheduler() {
  static Scheduler shared;
  return shared;
}

}  // namespace

struct Worker::State {
  Context context;
  alignas(16) std::array<char, kFiberStackBytes> stack;
  std::function<void()> work;
  Clock::time_point restsUntil;
  bool awaitsNews = false;
  bool ended = false;

  void runUntil(Clock::time_point end) {
    assert(scheduler().running == nullptr);
    if (ended) return;
    scheduler().running = this;
    scheduler().turnEnds = end;
    emscripten_fiber_swap(&scheduler().page.fiber, &context.fiber);
    scheduler().running = nullptr;
    if (ended) scheduler().unfinished.remove(this);
  }

  void giveWay() { emscripten_fiber_swap(&context.fiber, &scheduler().page.fiber); }
};

Worker::Worker(std::function<void(Worker&)> work) : state_(new State) {
  state_->work = [this, work = std::move(work)] { work(*this); };
  const auto begin = [](void* address) {
    State& state = *static_cast<State*>(address);
    state.work();
    state.ended = true;
    state.giveWay();  // A fiber must not return.
  };
  emscripten_fiber_init(&state_->context.fiber, begin, state_.get(), state_->stack.data(), kFiberStackBytes,
                        state_->context.savedLocals.data(), kSavedLocalsBytes);
  scheduler().unfinished.push_front(state_.get());
}

Worker::~Worker() {
  while (!state_->ended) state_->runUntil(Clock::time_point::max());
}

bool Worker::endsWithin(std::chrono::milliseconds patience) {
  const Clock::time_point began = Clock::now();
  const Clock::duration allowed = std::min<Clock::duration>(patience, kLongestWait - scheduler().waited);
  if (allowed.count() > 0) state_->runUntil(began + allowed);
  scheduler().waited += Clock::now() - began;
  return state_->ended;
}

bool Worker::rest(std::chrono::milliseconds duration) {
  state_->restsUntil = Clock::now() + duration;
  state_->giveWay();
  return Clock::now() >= state_->restsUntil;
}

void Worker::shareTime() {
  if (scheduler().running != nullptr && Clock::now() >= scheduler().turnEnds) scheduler().running->giveWay();
}

void awaitNews(std::chrono::milliseconds longest) {
  Worker::State& state = *scheduler().running;
  state.restsUntil = Clock::now() + longest;
  state.awaitsNews = true;
  state.giveWay();
  state.awaitsNews = false;
  state.restsUntil = {};
}

void announceNews() {
  for (Worker::State* const state : scheduler().unfinished) {
    if (state->awaitsNews) state->restsUntil = {};
  }
}

void giveWorkersATurn(std::chrono::milliseconds length) {
  std::list<Worker::State*>& unfinished = scheduler().unfinished;
  const Clock::time_point now = Clock::now();
  const auto next = std::ranges::find_if(unfinished, [&](const auto* state) { return state->restsUntil <= now; });
  if (next == unfinished.end()) return;
  unfinished.splice(unfinished.end(), unfinished, next);
  unfinished.back()->runUntil(now + length);
}

std::optional<Seconds> endPagesTurn() {
  scheduler().waited = {};
  if (scheduler().unfinished.empty()) return std::nullopt;
  const Clock::time_point due = std::ranges::min(scheduler().unfinished, {}, &Worker::State::restsUntil)->restsUntil;
  return std::max<Seconds>(due - Clock::now(), {});
}

}  // namespace curling
