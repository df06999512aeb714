// A Trial is one run of a learner's program, with its verdict.
#pragma once

#include "features/your_code/checking/inputs.h"
#include "features/your_code/runner/runner.h"

namespace curling {

enum class Failure : std::uint8_t {
  None,
  WrongAnswer,
  // With these failures, the output has the wrong form.
  IgnoresInput,
  NoNewline,
  EmptyLine,
  Padding,
  Prompt,
  StrayText,
  TooFewLines,
  TooManyLines,
  Flood,
  // With these failures, the program does not end as it should.
  Crash,
  OutOfMemory,
  Hang,
  CannotStart
};
constexpr bool isOfForm(Failure failure) { return failure >= Failure::IgnoresInput && failure <= Failure::Flood; }
constexpr bool breaksOff(Failure failure) { return failure >= Failure::Crash && failure <= Failure::Hang; }

struct Trial {
  Boards boards;
  std::vector<int> right;
  std::vector<int> given;  // These are the output's lines, up to the first that is not a number.
  Failure failure = Failure::None;
  std::string strayLine;
  bool trailingBlanks = false;
  bool noFinalNewline = false;
  ProcessResult process;

  bool answered() const { return failure == Failure::None || failure == Failure::WrongAnswer; }
  int wrongAnswers() const;
  bool lackedMemory() const;
  // This returns the first board whose answer is wrong or missing, or the last board if there is none.
  std::size_t firstWrong() const;
};

// The time in the limits is CPU time.
Trial runTrial(const Program& program, Boards boards, ProcessLimits limits);
using TryBoards = std::function<Trial(Boards)>;

}  // namespace curling
