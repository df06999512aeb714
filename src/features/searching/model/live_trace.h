// One search, recorded in the background. A long one can be had as far as it has been counted.
#pragma once

#include <mutex>

#include "app/model/task.h"
#include "curling/trace/record.h"

namespace curling {

struct RecordingRules {
  Step maxEvents = kMaxRecordedEvents;
  Step maxRemembered = kMaxRememberedEvents;  // Two compared searches that both must remember share them.
  RecordSearch record = recordSearch;
  // A contest board's search is counted within the first, and so is never seen in part.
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

  // Goes on with what it has, if that is what is ordered.
  void record(const std::optional<Order>& order, const RecordingRules& rules, const Wake& wake);
  // Takes over what is new. It waits so long for the first trace, and not at all for a later one.
  void collect(std::chrono::milliseconds patience);

  // Null until there is something to show.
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
