// How one program keeps the stone, the board and its best answer, worked out from what it does and never from names.
#pragma once

#include "features/your_code/conventions/arrays.h"
#include "features/your_code/conventions/cells.h"

namespace curling {

struct Conventions {
  CellReading cells;
  std::optional<ArrayReading> array;
};

std::optional<Conventions> conventionsOf(std::span<const BoardLog> probes);
// The variable that takes the answer during a call, in every one of these that has an answer; or empty.
std::string bestVariableOf(std::span<const BoardLog* const> boardLogs);
// What was seen, in our terms. It lacks the program's name, source and printed answer.
Run runOf(const BoardLog& boardLog, const Conventions& conventions, const std::string& bestName = "");

}  // namespace curling
