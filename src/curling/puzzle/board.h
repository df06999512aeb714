#pragma once

#include "curling/puzzle/grid.h"

namespace curling {

// The tiles are in the order of the contest's digits.
enum class Tile : std::uint8_t { Ice, Block, Start, Goal };
constexpr char artOf(Tile tile) { return ".#SG"[static_cast<int>(tile)]; }

static_assert(static_cast<int>(Tile::Goal) == 3 && artOf(Tile::Block) == '#');

// A Board is always legal. Its size is within the limits, and it has one start and one goal. They are on different
// cells, and neither is under a block.
class Board {
 public:
  Board() : Board({2, 1}, {0, 0}, {0, 1}) {}
  // Bit c of blockRows[r] is a block at [r, c]. This throws std::invalid_argument for an illegal size, start or goal.
  Board(Size size, Cell start, Cell goal, std::span<const std::uint64_t> blockRows = {});

  Size size() const { return size_; }
  Cell start() const { return start_; }
  Cell goal() const { return goal_; }
  std::span<const std::uint64_t> blockRows() const { return blockRows_; }
  bool hasBlock(Cell cell) const { return size_.contains(cell) && ((blockRows_[cell.row] >> cell.col) & 1U) != 0; }
  Tile at(Cell cell) const;
  std::vector<std::string> artRows() const;

  // Tile::Start and Tile::Goal move that marker. This does nothing outside the board, or on a cell that holds a marker.
  void put(Cell cell, Tile tile);

  bool operator==(const Board&) const = default;

 private:
  Size size_;
  Cell start_;
  Cell goal_;
  std::vector<std::uint64_t> blockRows_;
};

// This reads exactly what Board::artRows writes. For anything else, it throws std::invalid_argument with the cause.
Board boardFromArt(const std::vector<std::string>& rows);

}  // namespace curling
