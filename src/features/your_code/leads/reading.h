// Most programs read one cell with each run of one line. This compares the runs of that line with the input.
#pragma once

#include "curling/puzzle/board.h"
#include "features/your_code/conventions/recorded_lines.h"

namespace curling {

// The recording was made with this input. The lead is at the loop that takes too many or too few cells.
std::optional<Lead> leadForReading(const RecordedLines& lines, std::span<const Board> input);

}  // namespace curling
