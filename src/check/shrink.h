#pragma once

#include <functional>

#include "check/trial.h"

namespace curling {

struct Shrunk {
  Trial trial;
  bool outOfTime = false;
};

// The smallest input found within the budget on which `run` fails in the same way.
Shrunk shrink(Trial failing, const std::function<Trial(Boards)>& run, Seconds budget);

}  // namespace curling
