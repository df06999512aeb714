// These functions explain why a try goes in no proper direction, or begins at the wrong cell.
#pragma once

#include "features/your_code/leads/tries.h"

namespace curling {

// The look is neither at the next cell of the try's throw, nor at an earlier one.
Lead leadForStrayLook(const Evidence& evidence, const Try& tried, const Look& look);
// This finds the tables of steps that the lines read, if those are not the four directions.
std::optional<Lead> leadForWrongTables(const Evidence& evidence, const Steps& steps);

}  // namespace curling
