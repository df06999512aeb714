#include "features/your_code/conventions/arrays.h"
#include "curling/puzzle/transform.h"

namespace curling {
namespace {

constexpr int kWidestBorder = 5;
constexpr int kRowsThatTell = 5;
constexpr int kMostMismatches = 2;  // The first throw may have been made already.

const RawGrid* firstGrid(const RawLog& log, const std::string& name) {
  const auto column = log.grids.find(name);
  if (column == log.grids.end()) return nullptr;
  return std::ranges::find_if(column->second, [](const auto& grid) { return grid != nullptr; })->get();
}

std::vector<ArrayReading> layoutsOf(const std::string& name, bool flat, int side) {
  std::vector<ArrayReading> layouts;
  for (const bool transposed : {false, true}) {
    for (int index = 0; index < (kWidestBorder + 1) * (kWidestBorder + 1); ++index) {
      ArrayReading layout{{name}, transposed, Size{kWidestBorder + 1, kWidestBorder + 1}.cellAt(index)};
      if (!flat) layouts.push_back(layout);
      if (!flat || layout.offset.row > 1 || layout.offset.col > 1) continue;
      for (int stride = 0; stride <= kMaxSide; ++stride) {
        layout.stride = stride;
        layout.strideGrows = stride < side;
        layouts.push_back(layout);
      }
    }
  }
  return layouts;
}

// This gives each kind of tile the value that most of its cells have.
bool learnValues(ArrayReading& reading, const RawGrid& grid, const Board& board) {
  std::array<std::map<std::int64_t, int>, 4> votes;
  for (int index = 0; index < board.size().area(); ++index) {
    const Cell cell = board.size().cellAt(index);
    const RawNumber value = reading.valueAt(grid, board.size(), cell);
    if (!value) return false;
    ++votes[static_cast<std::size_t>(board.at(cell))][*value];
  }
  for (std::size_t tile = 0; tile < votes.size(); ++tile)
    reading.array.values[tile] =
        std::ranges::max_element(votes[tile], {}, [](const auto& vote) { return vote.second; })->first;
  return reading.array.valueOf(Tile::Block) != reading.array.valueOf(Tile::Ice);
}

// This says whether the grid's first rows hold the input's numbers, as read by a loop that takes `extra` more per row.
bool holdsInTurn(const ArrayReading& reading, const BoardLog& probe, int rows, int extra) {
  const RawGrid* const grid = firstGrid(probe.log, reading.array.name);
  const Size size = probe.board.size();
  for (int index = 0; index < rows * size.width; ++index) {
    const Cell cell = size.cellAt(index);
    const Tile tile = probe.board.at(size.cellAt(index + cell.row * extra));
    if (cell.col >= size.width - 2 || tile > Tile::Block) continue;
    if (grid == nullptr || reading.valueAt(*grid, size, cell) != reading.array.valueOf(tile)) return false;
  }
  return true;
}

std::optional<Cell> cellHolding(const ArrayReading& reading, const BoardLog& probe, std::int64_t value) {
  const Size size = probe.board.size();
  for (int index = 0; index < size.area(); ++index) {
    if (reading.valueAt(*firstGrid(probe.log, reading.array.name), size, size.cellAt(index)) == value)
      return size.cellAt(index);
  }
  return std::nullopt;
}

}  // namespace

RawNumber ArrayReading::valueAt(const RawGrid& grid, Size size, Cell cell) const {
  const int major = (transposed ? cell.col : cell.row) + offset.row;
  const int minor = (transposed ? cell.row : cell.col) + offset.col;
  const int length = transposed ? size.height : size.width;
  const Cell at = stride ? Cell{0, major * (*stride + (strideGrows ? length : 0)) + minor} : Cell{major, minor};
  return at.row < std::ssize(grid) && at.col < std::ssize(grid[at.row]) ? grid[at.row][at.col] : std::nullopt;
}

std::optional<Cell> ArrayReading::cellAt(std::int64_t first, std::optional<std::int64_t> second, Size size) const {
  if (!second) {
    const int length = stride.value_or(0) + (strideGrows ? (transposed ? size.height : size.width) : 0);
    if (length == 0 || first < 0) return std::nullopt;
    second = first % length;
    first /= length;
  }
  const Cell cell{static_cast<int>(first) - offset.row, static_cast<int>(*second) - offset.col};
  return transposed ? Cell{cell.col, cell.row} : cell;
}

std::vector<ChangedCell> ArrayReading::changesIn(const RawGrid& grid, const Board& board) const {
  std::vector<ChangedCell> changed;
  for (int index = 0; index < board.size().area(); ++index) {
    const Cell cell = board.size().cellAt(index);
    const RawNumber value = valueAt(grid, board.size(), cell);
    if (value != array.valueOf(board.at(cell))) changed.push_back({cell, value});
  }
  return changed;
}

std::optional<ArrayReading> misreadArray(std::span<const BoardLog> probes) {
  const BoardLog& dense = probes.back();
  const int side = dense.board.size().width;
  for (const auto& [name, column] : dense.log.grids) {
    const RawGrid& grid = *firstGrid(dense.log, name);
    for (ArrayReading reading : layoutsOf(name, grid.size() == 1, side)) {
      const std::int64_t ice = reading.valueAt(grid, dense.board.size(), {0, 0}).value_or(0);
      reading.array.values = {ice, ice + 1, ice + 2, ice + 3};
      const auto holdAll = [&](int rows, int extra) {
        return std::ranges::all_of(probes,
                                   [&](const BoardLog& probe) { return holdsInTurn(reading, probe, rows, extra); });
      };
      const bool wholeRows = holdAll(kRowsThatTell, 0);
      // One row is not enough to tell how long the rows of a flat array are.
      if (reading.stride ? !wholeRows && !holdAll(kRowsThatTell, -1) && !holdAll(kRowsThatTell, 1) : !holdAll(1, 0))
        continue;
      for (const Tile tile : {Tile::Start, Tile::Goal}) {
        const auto holds = [&](const BoardLog& probe) {
          return cellHolding(reading, probe, reading.array.valueOf(tile)).has_value();
        };
        if (std::ranges::none_of(probes, holds)) reading.array.values[static_cast<std::size_t>(tile)] = ice;
      }
      // The loop that has no bug shows whether the program counts from 0 or from 1.
      const int first = wholeRows ? reading.cellOffset().col : reading.cellOffset().row;
      const bool lacksBorder = reading.strideGrows && reading.stride == 0;
      reading.offset = lacksBorder ? Cell{} : Cell{first, first};
      return reading;
    }
  }
  return std::nullopt;
}

Board boardAsRead(const BoardLog& probe, const ArrayReading& reading) {
  Board board = cleared(probe.board);
  for (const Tile tile : {Tile::Start, Tile::Goal}) {
    const std::int64_t value = reading.array.valueOf(tile);
    const std::optional<Cell> cell = cellHolding(reading, probe, value);
    if (cell && value != reading.array.valueOf(Tile::Ice)) board.put(*cell, tile);
  }
  for (int index = 0; index < board.size().area(); ++index) {
    const Cell cell = board.size().cellAt(index);
    if (reading.valueAt(*firstGrid(probe.log, reading.array.name), board.size(), cell) ==
        reading.array.valueOf(Tile::Block))
      board.put(cell, Tile::Block);
  }
  return board;
}

std::vector<ArrayReading> matchingArrays(std::span<const BoardLog> probes) {
  std::vector<ArrayReading> found;
  const BoardLog& first = probes.front();
  for (const auto& [name, column] : first.log.grids) {
    const RawGrid* const grid = firstGrid(first.log, name);
    if (grid == nullptr) continue;
    for (ArrayReading reading : layoutsOf(name, grid->size() == 1, first.board.size().width)) {
      const auto holds = [&](const BoardLog& probe) {
        const RawGrid* const own = firstGrid(probe.log, name);
        return own != nullptr && reading.changesIn(*own, probe.board).size() <= kMostMismatches;
      };
      if (!learnValues(reading, *grid, first.board) || !std::ranges::all_of(probes, holds)) continue;
      found.push_back(reading);
      break;
    }
  }
  return found;
}

}  // namespace curling
