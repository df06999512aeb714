// A Watcher finds the input on which to trace a learner's program, and traces it there.
#pragma once

#include "features/your_code/checking/check.h"
#include "features/your_code/conventions/follower.h"

namespace curling {

class Watcher {
 public:
  // The program must have been built for the debugger. If it cannot be started, watch() throws std::runtime_error.
  explicit Watcher(SharedProgram program, Seconds timeout = CheckRequest{}.timeout)
      : follower_(std::move(program)),
        request_{
            .timeout = timeout, .freshBoardsFor = Seconds(1.5), .memoryBytes = kMostMemory, .onlyFirstFailure = true} {}

  const Program& program() const { return follower_.program(); }
  // If nothing fails, this uses the sample's second board. Earlier boards stay in the input only if they matter.
  Run watch(const WatchOrder& order, const Waiter& waiter) {
    return order.input.empty() ? onSmallestFailure(waiter) : onInput(order.input, order.board, waiter);
  }

 private:
  Run onSmallestFailure(const Waiter& waiter);
  Run onInput(const Boards& input, std::optional<std::size_t> board, const Waiter& waiter);
  Trial tried(Boards boards, const Waiter& waiter) const;
  Run follow(const Trial& trial, const Waiter& waiter);

  Follower follower_;
  CheckRequest request_;
};

// The window uses this. The source is built at the first use of a tool.
ToolsForSource toolsWith(const std::shared_ptr<const Runner>& runner);

}  // namespace curling
