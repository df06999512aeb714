// This file defines cells, directions and sizes.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "general/base/direction.h"
#include "general/base/enums.h"

namespace curling {

using Route = std::vector<Dir>;

constexpr char letterOf(Dir dir) { return "LURD"[static_cast<int>(dir)]; }
std::optional<Dir> dirFromLetter(char letter);
std::string lettersOf(std::span<const Dir> dirs);
std::string arrowOf(Dir dir);
std::string arrowsOf(std::span<const Dir> dirs);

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

static_assert(neighbour(neighbour({}, Dir::Right), Dir::Down) == Cell{1, 1} && Dir::Up < Dir::Right);
static_assert(opposite(Dir::Left) == Dir::Right && opposite(Dir::Down) == Dir::Up && letterOf(Dir::Right) == 'R');

std::string cellText(Cell cell);  // The text looks like "(2, 5)".

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
  constexpr int area() const { return width * height; }
  constexpr int indexOf(Cell cell) const { return cell.row * width + cell.col; }
  constexpr Cell cellAt(int index) const { return {index / width, index % width}; }
  constexpr Cell nearest(Cell cell) const {
    return {std::clamp(cell.row, 0, height - 1), std::clamp(cell.col, 0, width - 1)};
  }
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
