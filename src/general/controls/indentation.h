// These functions work out how a field for code indents its lines. Positions are in bytes.
#pragma once

#include <string>
#include <string_view>

namespace curling {

// This returns one level of indentation, as the text's first indented line has it.
std::string indentationUnitOf(std::string_view text);
std::size_t startOfLineAt(std::string_view text, std::size_t position);
// A new line begins as the line above it does, and further in if that line opens a block.
std::string indentationOfNewLine(std::string_view text, std::size_t lineStart);
// Backspace within the indentation removes a whole level. This says how many more spaces go after the first.
std::size_t spacesBackToLevel(std::string_view text, std::size_t caret);

}  // namespace curling
