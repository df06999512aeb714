// These functions tell a board apart from the words around it.
#pragma once

#include "curling/formats/text_line.h"
#include "curling/puzzle/grid.h"

namespace curling {

std::optional<Size> sizeIn(std::span<const std::string> words);
// This says whether the words are the digits of a board of this size, with its start and its goal.
bool areBoard(std::span<const std::string> words, Size size);
// This says whether the words begin with a size and then the digits of such a board.
bool beginsWithBoard(std::span<const std::string> words);

// A word has two letters that are not cells, or one non-ASCII letter.
bool beginsWithWord(std::string_view text);
// A heading may have so many dots, hashes or digits that it looks like a row, as "### Input" and "POJ 3009" do.
bool isHeading(std::string_view line);
bool announcesAnswers(std::string_view line);
bool areAnswers(const TextLine& line);
// This returns the numbers at the end of a line, if words come before them.
std::vector<std::string> numbersAfterWords(std::string_view line);

enum class Doubt : std::uint8_t { None, Slight, Strong };
// This says how much a caption next to a grid with no size line looks like one of the grid's rows.
Doubt doubtAbout(std::string_view caption, TextLine::Kind grid, int width);
// This says how much the spaces in these rows of art look like ice.
Doubt doubtAboutSpaces(std::span<const std::string> rows);

}  // namespace curling
