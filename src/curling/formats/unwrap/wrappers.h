// Posts and programs put wrappers around a board. Each function here removes one kind of wrapper from one line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace curling {

using Lines = std::vector<std::string>;

// This says whether the line is already a size or a row, with nothing else on it.
bool isCells(std::string_view line);

struct Marked {
  std::string mark;  // Examples are "//" and ">>". It is empty if there is no mark.
  std::string_view rest;
};
Marked splitMark(std::string_view line);

// There is no result if the line has no tag or entity that web pages use for a board.
std::optional<Lines> readHtml(std::string_view line);

// This turns "2.0" and "2,0" into "2", if the line has only numbers.
std::optional<std::string> wholeNumbers(std::string_view line);
// This returns the lines of the string literals in a line of code.
std::optional<Lines> readStrings(std::string_view line);
// This returns the rows of an array literal. `depth` counts the brackets that stay open from line to line.
std::optional<Lines> readArray(std::string_view line, int& depth);

}  // namespace curling
