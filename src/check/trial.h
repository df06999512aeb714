// One run of a learner's program, judged.
#pragma once

#include "check/inputs.h"
#include "follow/solution.h"

namespace curling {

enum class Failure : std::uint8_t {
  None,
  WrongAnswer,
  TooFewLines,
  TooManyLines,
  StrayText,
  Flood,
  Crash,
  Hang,
  OutOfMemory,
  CannotStart
};

struct Trial {
  Boards boards;
  std::vector<int> right;
  std::vector<int> given;  // The output's leading lines that are numbers.
  Failure failure = Failure::None;
  std::string strayLine;
  ProcessResult process;

  // The first board whose answer is wrong or missing; the last if there is none.
  std::size_t firstWrong() const;
};

Trial runTrial(const Solution& solution, Boards boards, const ProcessLimits& limits);

}  // namespace curling
