// What people's posts and programs put round a board. Each function takes one kind off one line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace curling {

using Lines = std::vector<std::string>;

// Whether the line is a size or a row as it stands, with nothing else on it.
bool isCells(std::string_view line);

struct Marked {
  std::string mark;  // Such as "//" or ">>"; empty if there is none.
  std::string_view rest;
};
Marked splitMark(std::string_view line);

// Nothing if the line has no tag or entity that pages use for a board.
std::optional<Lines> readHtml(std::string_view line);

// "2.0" and "2,0" as "2", if the line is all numbers.
std::optional<std::string> wholeNumbers(std::string_view line);
// The lines of the string literals in a line of code.
std::optional<Lines> readStrings(std::string_view line);
// The rows of an array literal. `depth` counts the brackets that are open from line to line.
std::optional<Lines> readArray(std::string_view line, int& depth);

}  // namespace curling
