#pragma once

#include <string_view>

#include "curling/puzzle/board.h"

namespace curling {

inline constexpr std::string_view kContestEnd = "0 0\n";

// The size line and the rows.
std::string contestText(const Board& board);
// A whole file, with the final `0 0`.
std::string contestText(std::span<const Board> boards);

std::string artText(const Board& board);
// Whether the title, written on a line before the board's art, reads back as its title unchanged.
bool survivesAsCaption(std::string_view title, const Board& board);

}  // namespace curling
