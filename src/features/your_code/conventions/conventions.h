// Conventions say how a program keeps the stone, the board and its best answer. They are worked out from what it does,
// and never from names.
#pragma once

#include "features/your_code/conventions/arrays.h"
#include "features/your_code/conventions/cells.h"

namespace curling {

struct Conventions {
  CellReading cells;
  std::optional<ArrayReading> array;
};

std::optional<Conventions> conventionsOf(std::span<const BoardLog> probes);
// This names the variable that takes the answer during a call, in every log that has an answer. It may be empty.
std::string bestVariableOf(std::span<const BoardLog* const> boardLogs);
// This turns a log into a Run, which lacks the program's name, source and printed answer.
Run runOf(const BoardLog& boardLog, const Conventions& conventions, const std::string& bestName = "");

}  // namespace curling
