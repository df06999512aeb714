// Conventions say how a program keeps the stone, the board and its best answer. They are worked out from what it does,
// and never from names.
#pragma once

#include "features/your_code/conventions/arrays.h"
#include "features/your_code/conventions/counters.h"

namespace curling {

struct Conventions {
  CellReading cells;
  std::optional<ArrayReading> array;
  // This is `array`, or else a grid that holds the board but does not lose its blocks.
  std::optional<ArrayReading> layout;
  std::vector<Counter> counters;
};

// If the program is taken to be right, an unusual convention is more likely than a bug.
std::optional<Conventions> conventionsOf(std::span<const BoardLog> probes, bool right);
// This names the variable that takes the answer during a call, in every log that has an answer. It may be empty.
std::string bestVariableOf(std::span<const BoardLog* const> boardLogs, const Conventions& conventions);
// This turns a log into a Run, which lacks the program's name, source and printed answer.
Run runOf(const BoardLog& boardLog, const Conventions& conventions, const std::string& bestName = "");

}  // namespace curling
