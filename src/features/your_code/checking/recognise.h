// This decides from a program's behaviour whether it is meant to solve Curling, correctly or not.
#pragma once

#include "features/your_code/runner/runner.h"

namespace curling {

SolvesCurling solvesCurling(const Program& program, const Waiter& waiter);

}  // namespace curling
