#include "features/your_code/step_scene/value_table.h"

#include <algorithm>

#include "general/language/catalog.h"
#include "general/language/characters.h"

namespace curling {
namespace {

using ValueKind = Value::Kind;

constexpr std::size_t kMostCellsInRow = 60;
constexpr std::size_t kLongestGridSide = 20;
constexpr std::size_t kLongestUntrimmed = 10;
constexpr std::size_t kFewestKept = 4;
constexpr std::size_t kLongestCellText = 22;
constexpr std::size_t kLongestWholeText = 200;

struct IndexRange {
  std::size_t first = 0;
  std::size_t end = 0;
};

// The window moves in jumps of half its length, so that cells mostly keep their places from step to step.
IndexRange windowAround(std::size_t focus, std::size_t count, std::size_t length) {
  if (count <= length) return {0, count};
  const std::size_t half = length / 2;
  const std::size_t first = std::min(focus < length ? 0 : (focus / half - 1) * half, count - length);
  return {first, first + length};
}

bool isFilled(const Value& value) {
  constexpr std::array<std::string_view, 7> kBlanks{"", "0", "0.0", "false", ".", " ", {"\0", 1}};
  return value.hasItems() ? !value.items.empty() : std::ranges::count(kBlanks, value.text) == 0;
}

bool isRowOfGrid(const Value& row) {
  if (row.kind == ValueKind::Omitted) return true;
  return row.kind == ValueKind::List && std::ranges::none_of(row.items, &Value::hasItems);
}

// Strings of one length, as in a maze, are the rows of a grid of characters.
void splitRowsOfText(Value& value) {
  const auto isRow = [&](const Value& row) {
    return row.kind == ValueKind::String && (row.text.empty() || row.text.size() == value.items[0].text.size()) &&
           std::ranges::all_of(row.text, [](char letter) { return letter >= ' ' && letter <= '~'; });
  };
  if (value.items.size() < 2 || value.items[1].text.size() < 2 || !std::ranges::all_of(value.items, isRow)) return;
  for (Value& row : value.items) {
    row.kind = ValueKind::List;
    for (const char letter : std::exchange(row.text, {})) row.items.push_back({ValueKind::Character, {letter}});
  }
}

class TableMaker {
 public:
  TableMaker(const Recording& recording, const RecordedVariable& variable, Id step,
             const std::vector<VariableChange>& changes)
      : recording_(recording), step_(step), value_(recording.valueAt(variable.slot, step)), table_{variable} {
    table_.text = shownValue(value_, recording.language(), kLongestWholeText);
    for (const VariableChange& change : changes) {
      if (change.variable.slot == variable.slot) edits_.push_back(&change.edit);
    }
    const Id version = recording.versionAt(variable.slot, step);
    if (version != kNoId) {
      const Edit latest = unpackPlaceOfEdit(recording.bytesOf(recording.packedEdit(version)));
      focus_ = latest.path;
      if (latest.kind == Edit::Kind::Splice) focus_.push_back(latest.start);
    }
    focus_.resize(2);
  }

  ValueTable make(bool asBoard, std::size_t mostColumns) {
    if (value_.kind == ValueKind::List) splitRowsOfText(value_);
    const std::size_t count = value_.kind == ValueKind::List ? usedLengthOf(value_) : value_.items.size();
    table_.isContainer = value_.hasItems() && value_.kind != ValueKind::Tuple;
    table_.canBeBoard = isListOfColumns(count, asBoard ? kLongestGridSide : std::max(count, sizeVariable()));
    if (value_.items.empty() || value_.kind == ValueKind::Tuple) {
      const bool unset = value_.kind == ValueKind::Unset;
      table_.cells = {
          {.text = unset ? say(Msg::Uninitialized) : table_.text, .changed = hasChanged({}), .filled = !unset}};
    } else if (asBoard && table_.canBeBoard) {
      makeBoard(count);
    } else if (value_.kind == ValueKind::List && std::ranges::all_of(value_.items, isRowOfGrid)) {
      makeGrid(count, mostColumns);
    } else {
      makeRow(count);
    }
    return std::move(table_);
  }

 private:
  bool hasChanged(const ValuePath& path) const {
    return std::ranges::any_of(edits_, [&](const Edit* edit) {
      const auto [inEdit, inPath] = std::ranges::mismatch(edit->path, path);
      if (inPath == path.end()) return true;
      if (inEdit != edit->path.end()) return false;
      if (edit->kind == Edit::Kind::Splice)
        return *inPath >= edit->start && *inPath - edit->start < edit->after.items.size();
      const std::span<const std::uint32_t> rest(inPath, path.end());
      if (edit->before.kind == ValueKind::String && edit->after.kind == ValueKind::String)
        return rest[0] >= edit->before.text.size() || rest[0] >= edit->after.text.size() ||
               edit->before.text[rest[0]] != edit->after.text[rest[0]];
      const Value* const before = edit->before.at(rest);
      const Value* const after = edit->after.at(rest);
      return before == nullptr || after == nullptr || *before != *after;
    });
  }

  // A fixed array is often far larger than its use. Its tail of equal elements is left out, after the latest change.
  std::size_t usedLengthOf(const Value& list, std::size_t focus) const {
    std::size_t count = list.items.size();
    if (count > 0 && list.items.back().kind == ValueKind::Omitted) --count;
    if (count <= kLongestUntrimmed || recording_.language() == SourceLanguage::Python) return count;
    const Value& filler = list.items[count - 1];
    std::size_t used = count;
    while (used > 0 && list.items[used - 1] == filler) --used;
    return std::min(std::max({used + 1, focus + 1, kFewestKept, sizeVariable()}), count);
  }
  std::size_t usedLengthOf(const Value& list) const { return usedLengthOf(list, focus_[0]); }

  // Most programs keep the size of their problem in a variable with one of these names.
  std::size_t sizeVariable() const {
    for (const RecordedVariable& variable : recording_.visibleAt(step_)) {
      if (variable.name != "n" && variable.name != "N" && variable.name != "self.n") continue;
      const std::int64_t size = recording_.valueAt(variable.slot, step_).integer().value_or(0);
      if (size > 0 && size <= std::int64_t{kLongestGridSide}) return size;
    }
    return 0;
  }

  bool isListOfColumns(std::size_t count, std::size_t lastColumn) const {
    const auto isColumn = [&](const Value& item) {
      const std::int64_t column = item.kind <= ValueKind::Null ? -1 : item.integer().value_or(-2);
      return column >= -1 && column <= static_cast<std::int64_t>(lastColumn);
    };
    return value_.kind == ValueKind::List && count <= kLongestGridSide &&
           std::ranges::all_of(std::span(value_.items).first(count), isColumn);
  }

  std::string cellText(const Value& value) const {
    const bool letter =
        value.kind == ValueKind::Character || (value.kind == ValueKind::String && value.text.size() == 1);
    if (letter && value.text > " ") return value.text;
    if (value.kind == ValueKind::Boolean) return value.text == "true" ? "T" : "F";
    return shownValue(value, recording_.language(), kLongestCellText);
  }

  void noteWhatIsLeftOut(bool windowed, bool trimmed) {
    const auto endsEarly = [](const Value& list) {
      return !list.items.empty() && list.items.back().kind == ValueKind::Omitted;
    };
    if (windowed || trimmed) table_.note = say(Msg::OnlyPartIsShown);
    table_.isCutShort = endsEarly(value_) || std::ranges::any_of(value_.items, endsEarly);
    if (table_.isCutShort) table_.note = say(Msg::OnlyPartIsRecorded);
  }

  void makeRow(std::size_t count) {
    table_.kind = ValueTable::Kind::Row;
    table_.rounded = value_.kind == ValueKind::Set;
    const IndexRange shown = windowAround(focus_[0], count, kMostCellsInRow);
    for (auto position = static_cast<std::uint32_t>(shown.first); position < shown.end; ++position) {
      const Value& item = value_.items[position];
      ValueTable::Cell cell{{position}, "", table_.rounded ? "" : std::to_string(position)};
      const bool isEntry = item.kind == ValueKind::Entry;
      if (isEntry) cell.heading = shownValue(item.items[0], recording_.language(), kLongestCellText);
      if (item.kind == ValueKind::Omitted) continue;
      cell.text = cellText(isEntry ? item.items[1] : item);
      cell.changed = hasChanged(cell.path);
      cell.filled = table_.rounded || isFilled(isEntry ? item.items[1] : item);
      table_.cells.push_back(std::move(cell));
    }
    noteWhatIsLeftOut(shown.end - shown.first < count, count < value_.items.size());
  }

  void makeGrid(std::size_t count, std::size_t mostColumns) {
    table_.kind = ValueTable::Kind::Grid;
    const IndexRange rows = windowAround(focus_[0], count, kLongestGridSide);
    std::size_t used = 0;
    std::size_t longest = 0;
    for (std::size_t row = rows.first; row < rows.end; ++row) {
      used = std::max(used, usedLengthOf(value_.items[row], focus_[1]));
      longest = std::max(longest, value_.items[row].items.size());
    }
    const IndexRange columns = windowAround(focus_[1], used, mostColumns);
    setWindow(rows, columns);
    for (auto row = static_cast<std::uint32_t>(rows.first); row < rows.end; ++row) {
      const std::vector<Value>& items = value_.items[row].items;
      for (auto column = static_cast<std::uint32_t>(columns.first); column < std::min(columns.end, items.size());
           ++column) {
        table_.cells.push_back({{row, column},
                                cellText(items[column]),
                                "",
                                static_cast<int>(row),
                                static_cast<int>(column),
                                hasChanged({row, column}),
                                isFilled(items[column])});
      }
    }
    noteWhatIsLeftOut(rows.end - rows.first < count || columns.end - columns.first < used,
                      count < value_.items.size() || used < longest);
  }

  void makeBoard(std::size_t count) {
    table_.kind = ValueTable::Kind::Board;
    std::size_t side = std::max(count, sizeVariable());
    for (const Value& item : std::span(value_.items).first(count))
      side = std::max<std::size_t>(side, item.integer().value_or(-1) + 1);
    setWindow({0, side}, {0, side});
    for (std::uint32_t row = 0; row < side; ++row) {
      const std::int64_t piece = row < count ? value_.items[row].integer().value_or(-1) : -1;
      for (int column = 0; column < table_.columns; ++column) {
        const bool changed = row < count && (piece < 0 || piece == column) && hasChanged({row});
        table_.cells.push_back({row < count ? ValuePath{row} : ValuePath{}, "", "", static_cast<int>(row), column,
                                changed, piece == column});
      }
    }
    noteWhatIsLeftOut(false, count < value_.items.size());
  }

  void setWindow(IndexRange rows, IndexRange columns) {
    table_.firstRow = static_cast<int>(rows.first);
    table_.rows = static_cast<int>(rows.end - rows.first);
    table_.firstColumn = static_cast<int>(columns.first);
    table_.columns = static_cast<int>(columns.end - columns.first);
  }

  const Recording& recording_;
  Id step_;
  Value value_;
  ValueTable table_;
  std::vector<const Edit*> edits_;
  ValuePath focus_;  // The latest change was at this row and column.
};

}  // namespace

ValueTable tableOf(const Recording& recording, const RecordedVariable& variable, Id step,
                   const std::vector<VariableChange>& changes, bool asBoard, std::size_t mostColumns) {
  return TableMaker(recording, variable, step, changes).make(asBoard, mostColumns);
}

}  // namespace curling
