#pragma once

#include "features/your_code/checking/trial.h"

namespace curling {

struct Shrunk {
  Trial trial;
  bool outOfTime = false;
  bool onlySlow = false;  // What looked like a hang ends, given time.
};

// The smallest input found within the budget on which `run` fails in the same way.
Shrunk shrink(Trial failing, const TryBoards& run, Seconds budget);

}  // namespace curling
