#include "features/your_code/conventions/variable_parts.h"

#include <algorithm>

namespace curling {
namespace {

constexpr int kDeepestPart = 2;
constexpr std::size_t kLongestListOfParts = 3;  // A list this short may be a cell, with its depth.

using ValueKind = Value::Kind;

bool isRow(const Value& value) {
  if (value.kind == ValueKind::String) return true;
  const auto isCell = [](const Value& item) { return item.kind <= ValueKind::Null || rawNumberOf(item); };
  return (value.kind == ValueKind::List || value.kind == ValueKind::Tuple) && std::ranges::all_of(value.items, isCell);
}

std::vector<RawNumber> rowOf(const Value& value) {
  std::vector<RawNumber> row(value.text.begin(), value.text.end());
  std::ranges::transform(value.items, std::back_inserter(row), rawNumberOf);
  return row;
}

std::optional<RawGrid> gridOfCells(const Value& cells, int side) {
  RawGrid grid(side, std::vector<RawNumber>(side, 0));
  for (const Value& item : cells.items) {
    const bool isEntry = item.kind == ValueKind::Entry;
    const Value& key = isEntry ? item.items[0] : item;
    if (key.items.size() != 2 || !key.items[0].integer() || !key.items[1].integer()) return std::nullopt;
    const std::int64_t first = *key.items[0].integer();
    const std::int64_t second = *key.items[1].integer();
    if (std::min(first, second) >= 0 && std::max(first, second) < side)
      grid[first][second] = isEntry ? rawNumberOf(item.items[1]) : 1;
  }
  return grid;
}

// In C, a row of characters that ends in zeros is recorded as a shorter text.
std::optional<RawGrid> gridOf(const Value& value, int side, SourceLanguage language) {
  if (value.kind == ValueKind::Set || value.kind == ValueKind::Map) return gridOfCells(value, side);
  if (isRow(value)) return RawGrid{rowOf(value)};
  if (value.kind != ValueKind::List && value.kind != ValueKind::Tuple) return std::nullopt;
  RawGrid grid;
  for (const Value& item : value.items) {
    if (item.kind > ValueKind::Null && !isRow(item)) return std::nullopt;
    std::vector<RawNumber>& row = grid.emplace_back(rowOf(item));
    if (item.kind == ValueKind::String && language <= SourceLanguage::Cpp && std::ssize(row) < side)
      row.resize(side, 0);
  }
  return grid;
}

}  // namespace

void VariableParts::add(const VariableParts& other) {
  numbers.insert(other.numbers.begin(), other.numbers.end());
  grids.insert(other.grids.begin(), other.grids.end());
}

RawNumber rawNumberOf(const Value& value) {
  if (value.kind == ValueKind::Boolean) return value.text == "true" ? 1 : 0;
  if (value.kind == ValueKind::Character && value.text.empty()) return 0;
  const bool isLetter = value.kind == ValueKind::Character || value.kind == ValueKind::String;
  return isLetter && value.text.size() == 1 ? RawNumber(value.text[0]) : value.integer();
}

void PartReader::addParts(const std::string& name, const Value& value, int depth, VariableParts& parts) const {
  if (value.kind < ValueKind::String) parts.numbers[name] = rawNumberOf(value);
  if (std::optional<RawGrid> grid = gridOf(value, side_, recording_.language()))
    parts.grids[name] = std::make_shared<RawGrid>(std::move(*grid));
  if (depth == kDeepestPart) return;
  const bool isPair =
      value.kind == ValueKind::Tuple && recording_.language() == SourceLanguage::Cpp && value.items.size() == 2;
  const bool isShortRow = isRow(value) && value.items.size() <= kLongestListOfParts;
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    const Value& item = value.items[index];
    if (value.kind == ValueKind::Struct) {
      addParts(name + "." + item.items[0].text, item.items[1], depth + 1, parts);
    } else if (isPair) {
      addParts(name + (index == 0 ? ".first" : ".second"), item, depth + 1, parts);
    } else if (isShortRow || (value.kind == ValueKind::Tuple && !parts.grids.contains(name))) {
      addParts(name + "[" + std::to_string(index) + "]", item, depth + 1, parts);
    }
  }
}

const VariableParts& PartReader::partsOf(const RecordedVariable& variable, Id step) {
  Known& known = known_[std::string(variable.name)];
  const Id version = recording_.versionAt(variable.slot, step);
  if (version != known.version)
    known = {version, partsOf(std::string(variable.name), recording_.valueAt(variable.slot, step))};
  return known.parts;
}

VariableParts PartReader::partsOf(const std::string& name, const Value& value) const {
  VariableParts parts;
  addParts(name, value, 0, parts);
  return parts;
}

VariableParts PartReader::visibleAt(Id step) {
  VariableParts all;
  for (const RecordedVariable& variable : recording_.visibleAt(step)) all.add(partsOf(variable, step));
  return all;
}

}  // namespace curling
