#pragma once

#include "features/your_code/checking/trial.h"

namespace curling {

struct Shrunk {
  Trial trial;
  bool outOfTime = false;
  bool onlySlow = false;  // The program seemed to hang, but it ends if it is given time.
};

// This returns the smallest input, found within the budget, on which `run` fails in the same way. The budget is
// of CPU time, so a busy machine gives the same result. A program that mostly waits gets three times as long in all.
Shrunk shrink(Trial failing, const TryBoards& run, Seconds budget);

}  // namespace curling
