// An Examination holds all that `check` and `grade` find out about one program: whether it fails, and why.
#pragma once

#include "features/your_code/checking/candidate.h"
#include "features/your_code/checking/check.h"
#include "features/your_code/checking/second_look.h"
#include "features/your_code/checking/suspects.h"

namespace curling {

enum class Verdict : std::uint8_t { Passed, WrongAnswer, BadOutput, Crash, TimeOut, CompileError, CannotStart };
constexpr std::string_view nameOf(Verdict verdict) {
  return entryFor(verdict, std::array<std::string_view, 7>{"passed", "wrong-answer", "bad-output", "crash", "time-out",
                                                           "compile-error", "cannot-start"});
}

struct Examination {
  Verdict verdict = Verdict::Passed;
  std::string problem;  // This says why the program could not be built or started.
  CheckResult result;
  std::optional<Source> source;

  bool solvesAnotherProblem = false;  // Such a program gets a verdict, but no diagnosis.
  std::vector<Suspect> suspects;
  // The suspects give exactly its answers on this many boards. It is 0 if they were found in another way.
  int comparedBoards = 0;
  bool compared = false;  // Enough of its answers were wrong to compare them with the known mistakes.
  std::vector<std::string> observations;
  SharedRun run;  // This run shows the bug, or where the program breaks off. It may be empty.
  SecondLook look;
};

// A brief examination finds out no more than a table needs.
enum class Detail : std::uint8_t { Full, Brief };
Examination examine(Candidate& candidate, const CheckRequest& request, Detail detail, const Waiter& waiter);

}  // namespace curling
