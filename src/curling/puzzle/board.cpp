#include "curling/puzzle/board.h"

#include <algorithm>
#include <stdexcept>

#include "general/language/catalog.h"

namespace curling {
namespace {

void requireBoardSize(Size size) {
  if (!isBoardSize(size)) throw std::invalid_argument(say(Msg::BadBoardSize));
}

}  // namespace

Board::Board(Size size, Cell start, Cell goal, std::span<const std::uint64_t> blockRows)
    : size_(size), start_(start), goal_(goal) {
  requireBoardSize(size);
  if (!size.contains(start) || !size.contains(goal) || start == goal) {
    throw std::invalid_argument(say(Msg::BadMarkers));
  }
  blockRows_.resize(size.height);
  const std::uint64_t inside = ~std::uint64_t{0} >> (kMaxSide - size.width);
  for (std::size_t row = 0; row < std::min(blockRows.size(), blockRows_.size()); ++row) {
    blockRows_[row] = blockRows[row] & inside;
  }
  for (const Cell marker : {start, goal}) blockRows_[marker.row] &= ~(std::uint64_t{1} << marker.col);
}

Tile Board::at(Cell cell) const {
  if (cell == start_) return Tile::Start;
  if (cell == goal_) return Tile::Goal;
  return hasBlock(cell) ? Tile::Block : Tile::Ice;
}

std::vector<std::string> Board::artRows() const {
  std::vector<std::string> rows(size_.height);
  for (int index = 0; index < size_.area(); ++index) {
    const Cell cell = size_.cellAt(index);
    rows[cell.row] += artOf(at(cell));
  }
  return rows;
}

void Board::put(Cell cell, Tile tile) {
  if (!size_.contains(cell) || cell == start_ || cell == goal_) return;
  const std::uint64_t bit = std::uint64_t{1} << cell.col;
  blockRows_[cell.row] = tile == Tile::Block ? blockRows_[cell.row] | bit : blockRows_[cell.row] & ~bit;
  if (tile == Tile::Start) start_ = cell;
  if (tile == Tile::Goal) goal_ = cell;
}

Board boardFromArt(const std::vector<std::string>& rows) {
  const Size size{rows.empty() ? 0 : static_cast<int>(rows[0].size()), static_cast<int>(rows.size())};
  requireBoardSize(size);
  std::optional<Cell> start;
  std::optional<Cell> goal;
  std::vector<std::uint64_t> blocks(size.height);
  for (int row = 0; row < size.height; ++row) {
    if (rows[row].find_first_not_of(".#SG") != std::string::npos)
      throw std::invalid_argument(say(Msg::RowHasOtherCharacter, with<"row">(row)));
    if (std::ssize(rows[row]) != size.width)
      throw std::invalid_argument(say(Msg::RowHasOtherWidth, with<"row">(row), with<"count">(std::ssize(rows[row])),
                                      with<"width">(size.width)));
    for (int col = 0; col < size.width; ++col) {
      const char art = rows[row][col];
      if (art == '#') blocks[row] |= std::uint64_t{1} << col;
      if (art != 'S' && art != 'G') continue;
      std::optional<Cell>& marker = art == 'S' ? start : goal;
      if (marker)
        throw std::invalid_argument(art == 'S' ? say(Msg::RowHasSecondStart, with<"row">(row))
                                               : say(Msg::RowHasSecondGoal, with<"row">(row)));
      marker = Cell{row, col};
    }
  }
  if (!start || !goal) throw std::invalid_argument(start ? say(Msg::NoGoal) : say(Msg::NoStart));
  return {size, *start, *goal, blocks};
}

}  // namespace curling
