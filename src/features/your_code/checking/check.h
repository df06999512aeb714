// Runs a learner's program until it fails, and then shrinks the case.
#pragma once

#include "features/your_code/checking/shrink.h"

namespace curling {

struct CheckRequest {
  std::uint64_t seed = 1;
  Seconds timeout{5};        // Of the processor, for one run of the program.
  Seconds freshBoardsFor{};  // After the fixed files.
  Seconds shrinkFor{20};
  std::vector<InputFile> ownInputs;
  std::optional<std::size_t> memoryBytes;  // A source always has a cap.
  bool onlyFirstFailure = false;           // It then needs no diagnosis, and being slow is none.

  ProcessLimits limits(const Waiter& waiter) const {
    return {.time = timeout, .memoryBytes = memoryBytes, .cancelled = waiter.cancelled};
  }
};

struct CheckResult {
  int files = 0;
  int boards = 0;  // For which the program gave an answer.
  int wrongAnswers = 0;
  Seconds slowest{};
  std::size_t peakBytes = 0;
  std::vector<std::string> warnings;
  bool leftOutSlowBoards = false;

  std::string failedOn;
  std::optional<Shrunk> smallest;  // Nothing if the program passed.
  std::vector<Trial> evidence;     // Light files that it answered: the fixed ones, and the others that it got wrong.

  Failure failure() const { return smallest ? smallest->trial.failure : Failure::None; }
};

CheckResult checkProgram(const Program& program, const CheckRequest& request, const Waiter& waiter);

}  // namespace curling
