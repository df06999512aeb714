// Runs a learner's program until it fails, then shrinks the case and looks for the cause.
#pragma once

#include "check/shrink.h"
#include "check/suspects.h"

namespace curling {

struct CheckRequest {
  enum class Extent : std::uint8_t { FirstFailure, WithDiagnosis };

  std::uint64_t seed = 1;
  Seconds timeout{5};        // For one run of the program.
  Seconds freshBoardsFor{};  // Once it has passed the fixed files.
  Extent extent = Extent::WithDiagnosis;
};

struct CheckResult {
  int files = 0;
  int boards = 0;  // For which the program gave an answer.
  int wrongAnswers = 0;
  Seconds slowest{};
  std::string failedOn;
  std::optional<Shrunk> smallest;  // Nothing if the program passed.
  std::vector<Suspect> suspects;
  std::vector<std::string> patterns;
};

// One wrong board is no evidence: several mistakes fail the same small board.
inline constexpr int kWrongAnswersToName = 3;

CheckResult checkProgram(const Solution& solution, const CheckRequest& request, const Waiter& waiter);

}  // namespace curling
