// Cells, directions and sizes.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace curling {

enum class Dir : std::uint8_t { Left, Up, Right, Down };
inline constexpr std::array kDirs{Dir::Left, Dir::Up, Dir::Right, Dir::Down};
using Route = std::vector<Dir>;

constexpr bool isHorizontal(Dir dir) { return dir == Dir::Left || dir == Dir::Right; }
constexpr char letterOf(Dir dir) { return "LURD"[static_cast<int>(dir)]; }
std::optional<Dir> dirFromLetter(char letter);
std::string lettersOf(std::span<const Dir> dirs);

struct Cell {
  int row = 0;
  int col = 0;
  auto operator<=>(const Cell&) const = default;
};

inline constexpr std::array<Cell, 4> kNeighbourOffsets{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};

constexpr Cell neighbour(Cell cell, Dir dir) {
  const Cell step = kNeighbourOffsets[static_cast<int>(dir)];
  return {cell.row + step.row, cell.col + step.col};
}

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
  constexpr int area() const { return width * height; }
  constexpr int indexOf(Cell cell) const { return cell.row * width + cell.col; }
  constexpr Cell cellAt(int index) const { return {index / width, index % width}; }
  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < height && cell.col >= 0 && cell.col < width;
  }
};

inline constexpr int kMaxSide = 64;
inline constexpr int kContestSide = 20;
inline constexpr int kContestBoards = 100;
inline constexpr int kContestLimit = 10;
inline constexpr int kMaxLimit = 30;

constexpr bool isBoardSize(Size size) {
  return size.width >= 1 && size.height >= 1 && size.width <= kMaxSide && size.height <= kMaxSide && size.area() >= 2;
}
constexpr bool isContestSize(Size size) {
  return size.width >= 2 && size.width <= kContestSide && size.height >= 1 && size.height <= kContestSide;
}

}  // namespace curling
