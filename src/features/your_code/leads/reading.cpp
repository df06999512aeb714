#include "features/your_code/leads/reading.h"

#include <utility>

namespace curling {
namespace {

// This counts the numbers that one run of the line takes from the input, in the usual ways of C, C++ and Java.
std::ptrdiff_t numbersReadBy(WordSpan words) {
  if (hasWord(words, "cin")) return std::ranges::count(words, ">>");
  const auto scanf = std::ranges::find_if(words, [](auto word) { return word == "scanf" || word == "scanf_s"; });
  if (scanf == words.end()) return std::ranges::count(words, "nextInt");
  // A text or a set of letters may take a whole row, and a letter may be the space between two cells.
  const std::string_view format = words.end() - scanf > 2 ? scanf[2] : "";
  const bool isUnsure = format.find_first_of("s[") != std::string_view::npos || format.starts_with("\"%c");
  return isUnsure ? 0 : std::ranges::count(format, '%');
}

// A line counts only if it does nothing but read, since a condition or a loop on the line may skip or repeat that.
bool readsOneCell(const RecordedLines& lines, Id line) {
  const WordSpan words = lines.uses.wordsOn(line);
  return numbersReadBy(words) == 1 && !hasTest(words) && lines.forLoopAround(line);
}

// A BoardReading has the step that begins to read a board's size, and the steps that read its cells.
struct BoardReading {
  Id sizeStep = 0;
  Steps cells;
};

// The size may be read by several lines, so the next board begins only after the loops over the cells have run.
std::vector<BoardReading> boardReadingsIn(const RecordedLines& lines, Id reader) {
  const Id inner = lines.forLoopAround(reader).value();
  const std::optional<Id> outer = lines.forLoopAround(inner);
  std::vector<BoardReading> readings;
  bool hasLooped = true;
  for (Id step = 1; step <= lines.recording.lastStep(); ++step) {
    const Id line = lines.lineOf(step);
    if (!lines.endsLine(step)) continue;
    if (line == inner || line == outer) hasLooped = true;
    if (line == reader) {
      if (readings.empty()) return {};
      readings.back().cells.push_back(step);
    } else if (numbersReadBy(lines.wordsAt(step)) > 0 && std::exchange(hasLooped, false)) {
      readings.push_back({step});
    }
  }
  return readings;
}

std::optional<Id> nextRunOf(const RecordedLines& lines, Id line, Id after) {
  return firstOf(std::views::iota(after + 1, lines.recording.lastStep() + 1),
                 [&](Id step) { return lines.endsLine(step) && lines.lineOf(step) == line; });
}

// The line that stores a cell and the test for the start, just below it, should use the subscripts in the same order.
std::optional<Lead> leadForSwappedSubscripts(const RecordedLines& lines, Id step) {
  constexpr std::size_t kWordsOfCell = 7;
  const Id line = lines.lineOf(step);
  const WordSpan words = lines.wordsAt(step);
  for (std::size_t at = 0; at + kWordsOfCell <= words.size(); ++at) {
    const WordSpan cell = words.subspan(at, kWordsOfCell);
    if (cell[1] != "[" || cell[3] != "]" || cell[4] != "[" || cell[6] != "]" || cell[2] == cell[5]) continue;
    const std::array swapped{cell[0], cell[1], cell[5], cell[3], cell[4], cell[2], cell[6]};
    if (std::ranges::search(lines.uses.wordsOn(line + 1), swapped).empty()) continue;
    Lead lead = lines.leadAt(Lead::Kind::SwapsSubscripts, step);
    lead.otherLine = lead.line + 1;
    lead.name = cell[0];
    lead.values.clear();
    return lead;
  }
  return std::nullopt;
}

std::optional<Lead> leadForBoardReading(const RecordedLines& lines, const BoardReading& reading, Id line, Size size) {
  const Id inner = lines.forLoopAround(line).value();
  // A loop that also holds the line for the size goes over the boards.
  const Id outer = lines.forLoopAround(inner).value_or(0);
  const Id sizeLine = lines.lineOf(reading.sizeStep);
  const Id loop = outer == 0 || (sizeLine >= outer && sizeLine <= lines.lastLineUnder(outer)) ? inner : outer;
  const bool hasRows = loop != inner && !reading.cells.empty();
  const std::optional<Id> end = nextRunOf(lines, loop, reading.cells.empty() ? reading.sizeStep : reading.cells.back());
  // The recording may have been cut off within the loops.
  const auto isBeyond = [&, last = lines.lastLineUnder(loop)](Id step) {
    return lines.lineOf(step) < loop || lines.lineOf(step) > last;
  };
  if (!end || !firstOf(std::views::iota(*end, lines.recording.lastStep() + 1), isBeyond)) return std::nullopt;
  const std::optional<Id> endOfRow = hasRows ? nextRunOf(lines, loop, reading.cells.front()) : end;
  const auto inRow = std::ranges::lower_bound(reading.cells, endOfRow.value()) - reading.cells.begin();
  const auto inAll = std::ssize(reading.cells);

  Lead lead;
  if (hasRows && inAll == size.area() && inRow != size.width && inRow == size.height) {
    lead = lines.leadAt(Lead::Kind::SwapsSize, reading.sizeStep, RecordedLines::Values::After);
  } else if (hasRows && inRow != size.width) {
    lead =
        lines.leadForSetting(Lead::Kind::MisreadsRow, nextRunOf(lines, inner, reading.cells[inRow - 1]).value_or(*end));
  } else if (inAll != size.area()) {
    lead = lines.leadForSetting(Lead::Kind::MisreadsBoard, *end);
  } else {
    return std::nullopt;
  }
  const bool isAboutRow = lead.kind != Lead::Kind::MisreadsBoard;
  lead.otherLine = static_cast<int>(line);
  lead.seen = std::to_string(isAboutRow ? inRow : inAll);
  lead.due = std::to_string(isAboutRow ? size.width : size.area());
  return lead;
}

}  // namespace

std::optional<Lead> leadForReading(const RecordedLines& lines, std::span<const Board> input) {
  // The cells can be counted only if one line reads them all.
  Steps readers;
  std::ranges::copy_if(std::views::iota(Id{1}, lines.recording.source().lineCount() + 1), std::back_inserter(readers),
                       [&](Id line) { return readsOneCell(lines, line); });
  if (readers.size() != 1) return std::nullopt;
  const std::vector<BoardReading> readings = boardReadingsIn(lines, readers[0]);
  for (std::size_t at = 0; at < std::min(readings.size(), input.size()); ++at) {
    const BoardReading& reading = readings[at];
    if (std::optional<Lead> lead =
            reading.cells.empty() ? std::nullopt : leadForSwappedSubscripts(lines, reading.cells.back()))
      return lead;
    if (std::optional<Lead> lead = leadForBoardReading(lines, reading, readers[0], input[at].size())) return lead;
  }
  return std::nullopt;
}

}  // namespace curling
