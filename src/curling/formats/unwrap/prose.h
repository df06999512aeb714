// Telling the words round a board from the board.
#pragma once

#include "curling/formats/text_line.h"
#include "curling/puzzle/grid.h"

namespace curling {

std::optional<Size> sizeIn(std::span<const std::string> words);
// Whether the words are the digits of a board of this size, with its start and its goal.
bool areBoard(std::span<const std::string> words, Size size);
// A size, and then such digits.
bool beginsWithBoard(std::span<const std::string> words);

// Two letters that are no cells, or one of another script.
bool beginsWithWord(std::string_view text);
// Words with so many dots, hashes or digits among them that they pass for a row: "### Input", "POJ 3009".
bool isHeading(std::string_view line);
bool announcesAnswers(std::string_view line);
bool areAnswers(const TextLine& line);
// The numbers that a line ends with, if words stand before them.
std::vector<std::string> numbersAfterWords(std::string_view line);

enum class Doubt : std::uint8_t { None, Slight, Strong };
// How much a caption next to a grid with no size line looks like one of its rows.
Doubt doubtAbout(std::string_view caption, TextLine::Kind grid, int width);
// How much the spaces in these rows of art look like ice.
Doubt doubtAboutSpaces(std::span<const std::string> rows);

}  // namespace curling
