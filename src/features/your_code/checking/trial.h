// One run of a learner's program, judged.
#pragma once

#include "features/your_code/checking/inputs.h"
#include "features/your_code/runner/runner.h"

namespace curling {

enum class Failure : std::uint8_t {
  None,
  WrongAnswer,
  // Faults of form.
  IgnoresInput,
  NoNewline,
  EmptyLine,
  Padding,
  Prompt,
  StrayText,
  TooFewLines,
  TooManyLines,
  Flood,
  // It does not end as it should.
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
  std::vector<int> given;  // The output's leading lines that are numbers.
  Failure failure = Failure::None;
  std::string strayLine;
  bool trailingBlanks = false;
  bool noFinalNewline = false;
  ProcessResult process;

  bool answered() const { return failure == Failure::None || failure == Failure::WrongAnswer; }
  int wrongAnswers() const;
  bool lackedMemory() const;
  // The first board whose answer is wrong or missing; the last if there is none.
  std::size_t firstWrong() const;
};

// The time in the limits is the processor's.
Trial runTrial(const Program& program, Boards boards, ProcessLimits limits);
using TryBoards = std::function<Trial(Boards)>;

}  // namespace curling
