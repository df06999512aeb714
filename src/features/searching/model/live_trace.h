// A LiveTrace records one search in the background. A long search is available as far as it has been counted.
#pragma once

#include <mutex>

#include "app/model/task.h"
#include "curling/trace/record.h"

namespace curling {

struct RecordingRules {
  Step maxEvents = kMaxRecordedEvents;
  Step maxRemembered = kMaxRememberedEvents;  // Two compared searches share this limit if both must remember events.
  RecordSearch record = recordSearch;
  // The search of a contest board is counted before the first look, so it is never seen unfinished.
  std::chrono::milliseconds firstLook{14};
  std::chrono::milliseconds betweenLooks{100};
};

class LiveTrace {
 public:
  struct Order {
    Board board;
    SearchOptions options;
    Step maxEvents = 0;
    bool operator==(const Order&) const = default;
  };

  // If the order has not changed, this keeps the current recording.
  void record(const std::optional<Order>& order, const RecordingRules& rules, const Wake& wake);
  // This collects any newer trace. It waits up to `patience` for the first trace, and never for a later one.
  void collect(std::chrono::milliseconds patience);

  // This is null until there is something to show.
  const std::shared_ptr<const Trace>& trace() const { return trace_; }
  bool working() const { return task_.running(); }
  Step counted() const { return working() || !trace_ ? task_.done() : trace_->steps(); }
  Step maxEvents() const { return order_ ? order_->maxEvents : 0; }

 private:
  std::shared_ptr<const Trace> exchangeOffered(std::shared_ptr<const Trace> trace);

  std::optional<Order> order_;
  std::shared_ptr<const Trace> trace_;
  std::mutex mutex_;
  std::shared_ptr<const Trace> offered_;
  Task<std::shared_ptr<const Trace>> task_;
};

}  // namespace curling
