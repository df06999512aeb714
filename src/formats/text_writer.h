#pragma once

#include <string_view>

#include "puzzle/board.h"

namespace curling {

inline constexpr std::string_view kContestEnd = "0 0\n";

// The size line and the rows.
std::string contestText(const Board& board);
// A whole file, with the final `0 0`.
std::string contestText(std::span<const Board> boards);

// Whether the title, written on a line before a board, reads back as that board's title unchanged.
bool survivesAsCaption(std::string_view title);
// The title if it survives as a caption, then the rows. An empty line goes between boards.
std::string artText(const Board& board, std::string_view title = {});

}  // namespace curling
