#include "features/your_code/leads/directions.h"

#include <set>

#include "features/your_code/leads/carried_values.h"

namespace curling {
namespace {

constexpr std::size_t kLongestTable = 5;

std::vector<std::int64_t> integersOf(const Value& value) {
  if (value.kind == Value::Kind::Entry) return integersOf(value.items[1]);
  if (!value.hasItems()) return value.integer() ? std::vector{*value.integer()} : std::vector<std::int64_t>{};
  std::vector<std::int64_t> all;
  for (const Value& item : value.items) std::ranges::copy(integersOf(item), std::back_inserter(all));
  return all;
}

struct StepTable {
  RecordedVariable variable;
  Value value;
  std::vector<std::int64_t> integers;
};

// A table of steps is short, and the search never changes it.
std::vector<StepTable> tablesReadBy(const Evidence& evidence, const Steps& steps) {
  std::vector<StepTable> tables;
  for (const Id step : steps) {
    for (const PlaceValue& place : evidence.before(step).placesIn(evidence.wordsAt(step))) {
      const Value value = evidence.recording.valueAt(place.variable.slot, step);
      const std::size_t size = value.items.size();
      const std::vector<std::int64_t> integers = integersOf(value);
      const bool isKnown =
          std::ranges::any_of(tables, [&](const StepTable& each) { return each.variable.name == place.variable.name; });
      const bool isList = value.kind == Value::Kind::List || value.kind == Value::Kind::Tuple;
      const bool isBoard =
          evidence.conventions.layout && evidence.conventions.layout->array.name == place.variable.name;
      if (!isKnown && !isBoard && isList && size + 1 >= kDirs.size() && size <= kLongestTable &&
          (integers.size() == size || integers.size() == 2 * size) && std::ranges::min(integers) <= 0)
        tables.push_back({place.variable, value, integers});
    }
  }
  return tables;
}

// The result is empty if the tables have none of the usual forms.
std::optional<bool> areFourDirections(const std::vector<StepTable>& tables) {
  std::set<Cell> steps;
  const std::vector<std::int64_t>& first = tables[0].integers;
  const std::size_t count = std::min(tables[0].value.items.size(), kDirs.size());
  const auto add = [&](std::int64_t row, std::int64_t col) {
    steps.insert({static_cast<int>(row), static_cast<int>(col)});
  };
  if (tables.size() == 1 && first.size() > kLongestTable) {
    for (std::size_t at = 0; at < count; ++at) add(first[2 * at], first[2 * at + 1]);
  } else if (tables.size() == 2 && tables[1].integers.size() >= count) {
    for (std::size_t at = 0; at < count; ++at) add(first[at], tables[1].integers[at]);
  } else if (const std::int64_t row = std::max(std::ranges::max(first), -std::ranges::min(first));
             tables.size() == 1 && row > 2) {
    for (std::size_t at = 0; at < count; ++at) add(first[at] / row, first[at] % row);
  } else {
    return std::nullopt;
  }
  return steps == std::set<Cell>(kNeighbourOffsets.begin(), kNeighbourOffsets.end());
}

// A slide often begins by copying the stone's row and column. This finds a line that copies something else.
std::optional<Id> wrongCopyAmong(const Evidence& evidence, const Steps& origins, const Try& tried,
                                 const Cursor& cursor) {
  if (cursor.first.size() != 1 || cursor.second.size() != 1) return std::nullopt;
  constexpr std::array<std::string_view, 4> kMoves{"+", "-", "+=", "-="};
  const bool isFirstTheRow = !evidence.conventions.layout.value().transposed;
  for (const Id step : origins) {
    if (hasAnyWord(evidence.wordsAt(step), kMoves)) continue;
    for (const VariableChange& change : evidence.recording.changesAt(step)) {
      const RawNumber value = change.edit.after.integer();
      if (!value || (change.name() != cursor.first[0] && change.name() != cursor.second[0])) continue;
      const Cell cell = evidence.cellFor(*value, value).value();
      const bool isRow = (change.name() == cursor.first[0]) == isFirstTheRow;
      if (isRow ? cell.row != tried.from.row : cell.col != tried.from.col) return step;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Lead> leadForWrongTables(const Evidence& evidence, const Steps& steps) {
  const std::vector<StepTable> tables = tablesReadBy(evidence, steps);
  if (tables.empty() || areFourDirections(tables) != false) return std::nullopt;
  const SourceText& source = evidence.recording.source();
  Lead lead{Lead::Kind::WrongDirections, 1, static_cast<int>(steps.back())};
  // Of two tables, one whose steps do not cancel out is surely wrong.
  const auto unbalanced = std::ranges::find_if(tables, [](const StepTable& table) {
    return std::accumulate(table.integers.begin(), table.integers.end(), std::int64_t{}) != 0;
  });
  const std::string_view name = (unbalanced != tables.end() ? *unbalanced : tables[0]).variable.name;
  const auto defines = [&](int line) {
    return source.mentions(line, name) &&
           hasAnyWord(evidence.uses.wordsOn(line), std::to_array<std::string_view>({"=", "{"}));
  };
  while (std::cmp_less(lead.line, source.lineCount()) && !defines(lead.line)) ++lead.line;
  for (const StepTable& table : tables)
    lead.values.push_back({std::string(table.variable.name), shownValue(table.value, evidence.recording.language())});
  return lead;
}

Lead leadForStrayLook(const Evidence& evidence, const Try& tried, const Look& look) {
  if (std::optional<Lead> lead = leadForCarriedValue(evidence, tried, look.step)) return *lead;
  if (std::optional<Lead> lead = leadForWrongTables(evidence, tried.steps)) return *lead;
  // The look's own line is to blame if no line has moved the cursor since the last look that was right.
  const Id lastRight = &look == tried.looks.data() ? tried.steps.front() - 1 : (&look - 1)->step - 1;
  Steps origins = originsOf(evidence, look, lastRight);
  // Python writes the directions in the head of the loop.
  const std::vector<PlaceValue> given = tried.header != 0
                                            ? evidence.after(tried.header).placesIn(evidence.wordsAt(tried.header))
                                            : std::vector<PlaceValue>{};
  const auto size = [&](std::size_t at) { return std::abs(given[at].value.integer().value_or(0)); };
  const bool isHeadWrong = evidence.recording.language() == SourceLanguage::Python && given.size() >= 2 &&
                           given[0].value.integer() && given[1].value.integer() && size(0) + size(1) != 1;
  if (const std::optional<Id> copy = wrongCopyAmong(evidence, origins, tried, *look.cursor)) origins = {*copy};
  if (isHeadWrong) origins = {tried.header};
  Lead lead = origins.empty() ? evidence.leadAt(Lead::Kind::GoesAstray, look.step)
                              : evidence.leadAt(Lead::Kind::GoesAstray, origins.front(), Evidence::Values::After);
  lead.cell = look.cell;
  lead.name = cellText(tried.from);
  return lead;
}

}  // namespace curling
