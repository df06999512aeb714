// What the reports on a learner's program have in common.
#pragma once

#include "puzzle/board.h"

namespace curling {

inline constexpr int kMostBoardsShown = 5;

// A program's text, safe to put on a terminal.
std::string printable(std::string_view text, std::size_t longest);
std::string indented(const std::string& text);
std::string section(const std::string& heading, const std::string& text);
// Two lines: the right answer with a route, and the program's.
std::string answersText(const Board& board, std::optional<std::int64_t> given);

}  // namespace curling
