#pragma once

#include <functional>
#include <memory>

namespace curling {

// While a TerminationWatch exists, a request to end (SIGTERM, SIGHUP, Ctrl+C, Ctrl+\, a closed console) calls `asked`
// on another thread and leaves the ending to the program.
class TerminationWatch {
 public:
  explicit TerminationWatch(std::function<void()> asked);
  TerminationWatch(const TerminationWatch&) = delete;
  TerminationWatch& operator=(const TerminationWatch&) = delete;
  ~TerminationWatch();

  // This ends the process as the last request would have, so that a shell sees why.
  [[noreturn]] static void endAsAsked();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace curling
