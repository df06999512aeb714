// These functions follow what a program prints back to the line that is to blame for it.
#pragma once

#include "features/your_code/conventions/recorded_lines.h"

namespace curling {

std::optional<Id> lastPrintingOfNumber(const Recording& recording);
// A test after the search chooses between the answer and -1. Without one, this returns the step that prints. The
// search ends at `searchEnd`, and keeps its best answer in `bestName`, which may be empty.
std::optional<Id> stepThatDecidesOutput(const RecordedLines& lines, Id searchEnd, const std::string& bestName);
// The search looks correct, but the last number that is printed is wrong.
Lead leadForPrinted(const RecordedLines& lines, Id decision, std::int64_t printed);
// This finds the line after which a Python function returns None, if the program prints that.
std::optional<Lead> leadForPrintedNone(const RecordedLines& lines);

}  // namespace curling
