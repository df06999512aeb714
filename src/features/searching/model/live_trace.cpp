#include "features/searching/model/live_trace.h"

namespace curling {

std::shared_ptr<const Trace> LiveTrace::exchangeOffered(std::shared_ptr<const Trace> trace) {
  const std::scoped_lock lock(mutex_);
  return std::exchange(offered_, std::move(trace));
}

void LiveTrace::record(const std::optional<Order>& order, const RecordingRules& rules, const Wake& wake) {
  if (order == order_) return;
  order_ = order;
  task_.cancel();
  exchangeOffered(nullptr);
  std::shared_ptr<const Trace> old = std::move(trace_);
  trace_ = nullptr;
  if (!order) return;
  task_.start(wake, [this, wanted = *order, rules, wake, old = std::move(old)](Progress& progress) mutable {
    using Clock = std::chrono::steady_clock;
    Clock::time_point nextLook = Clock::now() + rules.firstLook;

    const auto look = [&](const TraceSoFar& soFar) {
      if (Clock::now() < nextLook) return;
      exchangeOffered(soFar());
      nextLook = Clock::now() + rules.betweenLooks;
      wake();
      old.reset();  // The old trace is freed last, because freeing hundreds of megabytes takes a while.
    };
    std::shared_ptr<const Trace> whole =
        rules.record(wanted.board, wanted.options, {wanted.maxEvents, &progress, look});
    old.reset();
    return whole;
  });
}

void LiveTrace::collect(std::chrono::milliseconds patience) {
  constexpr std::chrono::milliseconds kGlance{1};
  for (std::chrono::milliseconds waited{}; task_.running(); waited += kGlance) {
    const bool waits = !trace_ && waited < patience;
    const auto whole = task_.take(waits ? kGlance : std::chrono::milliseconds{});
    const std::shared_ptr<const Trace> part = exchangeOffered(nullptr);
    if (whole || part) trace_ = whole.value_or(part);
    if (!waits) return;
  }
}

}  // namespace curling
