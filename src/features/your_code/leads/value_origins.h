// A value travels through variables, arguments and results. This follows it back to the line that made it.
#pragma once

#include "features/your_code/conventions/recorded_lines.h"

namespace curling {

// The step's line uses the number, and no number stands for Python's None. This returns the step from which the line
// has taken it, or nothing if the line has made it itself.
std::optional<Id> sourceOfValue(const RecordedLines& lines, Id step, std::optional<std::int64_t> number);
// This goes from source to source. The result may be the step itself.
Id originOfValue(const RecordedLines& lines, Id step, std::optional<std::int64_t> number);

}  // namespace curling
