// A test of the bounds compares a row and a column with two limits each. This measures the area that such a test
// allows.
#pragma once

#include "curling/puzzle/grid.h"
#include "features/your_code/conventions/recorded_lines.h"

namespace curling {

// This finds a line among the steps that allows the board's whole length in one direction, and less in the other.
std::optional<Lead> leadForNarrowBounds(const RecordedLines& lines, const Steps& steps, Size board);

}  // namespace curling
