// This finds the line that makes a program's own board differ from the one that its route leaves.
#pragma once

#include "features/your_code/leads/tries.h"

namespace curling {

std::optional<Lead> leadForBoard(const Evidence& evidence, const Tries& tries, const RunFault& fault);
// A program may mark its broken blocks apart from the board. A throw then passes a block whose mark has been left.
std::optional<Lead> leadForMarkLeft(const Evidence& evidence, const Lead& symptom);

}  // namespace curling
