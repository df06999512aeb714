#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "curling/formats/encoding.h"
#include "curling/formats/text_writer.h"
#include "features/your_code/checking/grade.h"
#include "features/your_code/checking/report_parts.h"

namespace curling {
namespace {

using Cells = std::vector<std::string>;

constexpr std::size_t kWidestBoardCell = 32;

Cells mistakesOf(const Examination& found) {
  Cells names;
  names.reserve(found.suspects.size());
  for (const Suspect& suspect : found.suspects) names.emplace_back(infoOf(suspect.mistake).name);
  return names;
}

bool hasCase(const Examination& found) { return found.result.smallest && found.verdict != Verdict::CannotStart; }

// The art looks like "#.S#G", with a slash between rows and a plus between boards.
std::string caseArt(const Examination& found) {
  if (!hasCase(found)) return "";
  Cells boards;
  for (const Board& board : found.result.smallest->trial.boards)
    boards.push_back(fmt::to_string(fmt::join(board.artRows(), "/")));
  return fmt::to_string(fmt::join(boards, " + "));
}

std::string briefCase(const Examination& found) {
  std::string art = caseArt(found);
  if (art.size() <= kWidestBoardCell) return art;
  const Boards& boards = found.result.smallest->trial.boards;
  if (boards.size() > 1) return say(Msg::CountBoards, with<"count">(std::ssize(boards)));
  return say(Msg::SummaryOfSize, with<"width">(boards[0].size().width), with<"height">(boards[0].size().height));
}

std::size_t columnsOf(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) columns += isWide(takeCharacter(text)) ? 2 : 1;
  return columns;
}

std::string aligned(const std::vector<Cells>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const Cells& row : rows) {
    for (std::size_t index = 0; index < row.size(); ++index)
      widths[index] = std::max(widths[index], columnsOf(row[index]));
  }
  std::string text;
  for (const Cells& row : rows) {
    for (std::size_t index = 0; index < row.size(); ++index)
      text += row[index] + std::string(widths[index] + 2 - columnsOf(row[index]), ' ');
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

std::string tally(Msg heading, const std::map<std::string, int>& counts) {
  std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater{}, &std::pair<std::string, int>::second);
  std::vector<Cells> rows;
  rows.reserve(sorted.size());
  for (const auto& [name, count] : sorted) rows.push_back({std::to_string(count), name});
  return rows.empty() ? "" : section(say(heading), aligned(rows));
}

// A spreadsheet decides that a cell is a formula by its first character, even within quotes and after blanks. If its
// separator is a semicolon or a tab, the text after one of those may begin a cell too.
std::string csvCell(const std::string& text) {
  std::string cell = "\"";
  bool atStart = true;
  for (const char c : validUtf8(text)) {
    if (atStart && std::string_view("=+-@\xEF").find(c) != std::string_view::npos) cell += '\'';
    atStart = std::string_view(";,\t\r\n").find(c) != std::string_view::npos || (atStart && (c == ' ' || c == '"'));
    cell.append(c == '"' ? 2 : 1, c);
  }
  return cell + '"';
}

}  // namespace

std::string examinationJson(const Examination& found, const std::optional<std::string>& file) {
  using Line = nlohmann::ordered_json;
  Line json = file ? Line{{"file", *file}} : Line::object();
  json["verdict"] = nameOf(found.verdict);
  json["input"] = hasCase(found) ? Line(contestText(found.result.smallest->trial.boards)) : nullptr;
  json["mistakes"] = mistakesOf(found);
  json["seconds"] = std::round(found.result.slowest.count() * 100) / 100;
  json["megabytes"] = megabytesOf(found.result.peakBytes);
  json["warnings"] = found.result.warnings;
  json["problem"] = found.problem.empty() ? nullptr : Line(found.problem);
  return json.dump(-1, ' ', false, Line::error_handler_t::replace) + "\n";
}

std::string gradeTable(const std::vector<Graded>& rows) {
  std::vector<Cells> table{{say(Msg::ColumnFile), say(Msg::ColumnVerdict), say(Msg::ColumnMistake),
                            say(Msg::ColumnBoard), say(Msg::ColumnTime), say(Msg::ColumnMemory)}};
  std::map<std::string, int> verdicts;
  std::map<std::string, int> mistakes;
  for (const auto& [file, found] : rows) {
    std::string name = printable(file, SIZE_MAX);
    std::ranges::replace(name, '\n', ' ');
    const bool ran = found.problem.empty();
    const std::string verdict(nameOf(found.verdict));
    const bool warned = found.verdict == Verdict::Passed && !found.result.warnings.empty();
    table.push_back({name, warned ? say(Msg::WithWarning, with<"verdict">(verdict)) : verdict,
                     listed(mistakesOf(found)), briefCase(found),
                     ran ? say(Msg::InSeconds, with<"seconds">(secondsText(found.result.slowest))) : "",
                     ran ? say(Msg::InMegabytes, with<"megabytes">(megabytesOf(found.result.peakBytes))) : ""});
    ++verdicts[verdict];
    for (const std::string& mistake : mistakesOf(found)) ++mistakes[mistake];
  }
  return aligned(table) + tally(Msg::ByVerdict, verdicts) + tally(Msg::ByMistake, mistakes);
}

std::string gradeCsv(const std::vector<Graded>& rows) {
  std::string text = "file,verdict,mistakes,board,seconds,megabytes\r\n";
  for (const auto& [file, found] : rows) {
    text +=
        fmt::format("{},{},{},{},{},{}\r\n", csvCell(file), nameOf(found.verdict), fmt::join(mistakesOf(found), " "),
                    csvCell(caseArt(found)), secondsText(found.result.slowest), megabytesOf(found.result.peakBytes));
  }
  return text;
}

}  // namespace curling
