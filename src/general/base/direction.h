#pragma once

#include <array>
#include <cstdint>

namespace curling {

// The directions go clockwise, so opposites are two apart, and the last two lead to higher columns and rows.
enum class Dir : std::uint8_t { Left, Up, Right, Down };
inline constexpr std::array kDirs{Dir::Left, Dir::Up, Dir::Right, Dir::Down};

constexpr bool isHorizontal(Dir dir) { return dir == Dir::Left || dir == Dir::Right; }
constexpr Dir opposite(Dir dir) { return kDirs[(static_cast<std::size_t>(dir) + 2) % kDirs.size()]; }

}  // namespace curling
