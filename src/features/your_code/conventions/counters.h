// This finds the variables with which a program counts its throws.
#pragma once

#include "features/your_code/conventions/cells.h"

namespace curling {

struct Counter {
  std::string name;
  int step = 1;  // Each throw should add this. It is -1 for a count of the throws that remain.
};

std::vector<Counter> countersOf(std::span<const BoardLog> probes, const CellReading& cells);

}  // namespace curling
