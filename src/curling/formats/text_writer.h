#pragma once

#include <string_view>

#include "curling/puzzle/board.h"

namespace curling {

inline constexpr std::string_view kContestEnd = "0 0\n";

// This writes the size line and the rows.
std::string contestText(const Board& board);
// This writes a whole file, with the final `0 0`.
std::string contestText(std::span<const Board> boards);

std::string artText(const Board& board);
// This says whether the title reads back unchanged when it is written on the line before the board's art.
bool survivesAsCaption(std::string_view title, const Board& board);

}  // namespace curling
