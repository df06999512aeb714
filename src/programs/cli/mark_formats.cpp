#include "programs/cli/mark_formats.h"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "curling/formats/text_writer.h"
#include "features/marking/marks/gradebook.h"
#include "features/your_code/checking/report_parts.h"

namespace curling {
namespace {

using MarkJson = nlohmann::ordered_json;
using TableRow = std::vector<std::string>;

constexpr std::size_t kWidestBoardCell = 32;

MarkJson jsonOfCheck(const CheckSummary& check) {
  return {{"verdict", nameOf(check.verdict)},
          {"input", check.failingInput.empty() ? nullptr : MarkJson(contestText(check.failingInput))},
          {"mistakes", mistakeNamesOf(check)},
          {"seconds", std::round(check.seconds * 100) / 100},
          {"megabytes", check.megabytes},
          {"warnings", check.warnings},
          {"problem", check.problem.empty() ? nullptr : MarkJson(check.problem)}};
}

std::string asJsonLine(const MarkJson& json) {
  return json.dump(-1, ' ', false, MarkJson::error_handler_t::replace) + "\n";
}

std::string answersJson(const AnswerTable& table) {
  std::string text;
  for (const AnswerRow& row : table.rows) {
    MarkJson json{{"student", row.name}, {"lesson", table.lesson}, {"correct", row.correct}, {"score", row.percent}};
    if (!row.isMarked()) json["correct"] = json["score"] = nullptr;
    json["answers"] = json["warnings"] = MarkJson::array();
    for (const FirstAnswer& answer : row.answers) json["answers"].push_back(nameOf(answer.outcome));
    if (const std::string warning = warningOf(table, row); !warning.empty()) json["warnings"].push_back(warning);
    text += asJsonLine(json);
  }
  const auto marked = std::ranges::count_if(table.rows, &AnswerRow::isMarked);
  MarkJson json{{"lesson", table.lesson}, {"title", table.title}, {"students", marked}};
  for (const AnswerColumn& column : table.columns)
    json["questions"].push_back(
        {{"text", column.question.text}, {"correct", column.correct}, {"percent", column.percent}});
  return text + asJsonLine(json);
}

std::string onOneLine(const std::string& text) {
  std::string line = printable(text, SIZE_MAX);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

std::size_t columnsOf(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) columns += isWide(takeCharacter(text)) ? 2 : 1;
  return columns;
}

// A row with a single cell is a remark on the row above. It is indented, and may be wider than the table.
std::string aligned(const std::vector<TableRow>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const TableRow& row : rows) {
    for (std::size_t index = 0; row.size() > 1 && index < row.size(); ++index)
      widths[index] = std::max(widths[index], columnsOf(onOneLine(row[index])));
  }
  std::string text;
  for (const TableRow& row : rows) {
    if (row.size() == 1) text += "    " + onOneLine(row[0]);
    for (std::size_t index = 0; row.size() > 1 && index < row.size(); ++index) {
      const std::string cell = onOneLine(row[index]);
      text += cell + std::string(widths[index] + 2 - columnsOf(cell), ' ');
    }
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

std::string tally(Msg heading, const std::map<std::string, int>& counts) {
  std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater{}, &std::pair<std::string, int>::second);
  std::vector<TableRow> rows;
  rows.reserve(sorted.size());
  for (const auto& [name, count] : sorted) rows.push_back({std::to_string(count), name});
  return rows.empty() ? "" : section(say(heading), aligned(rows));
}

std::string briefCase(const CheckSummary& check) {
  std::string art = failingArtOf(check);
  if (art.size() <= kWidestBoardCell) return art;
  const std::vector<Board>& boards = check.failingInput;
  if (boards.size() > 1) return say(Msg::CountBoards, with<"count">(std::ssize(boards)));
  return say(Msg::SummaryOfSize, with<"width">(boards[0].size().width), with<"height">(boards[0].size().height));
}

std::string programsTable(std::span<const SharedMark> marks) {
  std::vector<TableRow> rows{{say(Msg::ColumnStudent), say(Msg::ColumnVerdict), say(Msg::ColumnScore),
                              say(Msg::ColumnCalls), say(Msg::ColumnMistake), say(Msg::ColumnBoard)}};
  std::map<std::string, int> verdicts;
  std::map<std::string, int> mistakes;
  for (const SharedMark& mark : marks) {
    const CheckSummary& check = mark->check;
    rows.push_back({mark->student, verdictText(check.verdict), scoreCellOf(*mark),
                    mark->calls ? grouped(*mark->calls) : "", listed(mistakeNamesOf(check)), briefCase(check)});
    if (check.verdict != Verdict::Passed) rows.push_back({mark->reason});
    for (const std::string& warning : check.warnings) rows.push_back({say(Msg::Warning, with<"warning">(warning))});
    ++verdicts[verdictText(check.verdict)];
    for (const std::string& mistake : mistakeNamesOf(check)) ++mistakes[mistake];
  }
  return aligned(rows) + tally(Msg::ByVerdict, verdicts) + tally(Msg::ByMistake, mistakes);
}

std::string answersTable(const AnswerTable& table) {
  std::vector<TableRow> rows{{say(Msg::ColumnStudent), say(Msg::ColumnScore)}};
  std::vector<TableRow> shares;
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    rows[0].push_back(std::to_string(index + 1));
    shares.push_back({std::to_string(table.columns[index].percent) + "%", questionLine(table, index)});
  }
  for (const AnswerRow& row : table.rows) {
    rows.push_back({row.name, scoreCellOf(row)});
    std::ranges::transform(row.answers, std::back_inserter(rows.back()), pointsOf);
    if (!row.isMarked()) rows.push_back({warningOf(table, row)});
    if (row.sameAttemptAs) rows.push_back({say(Msg::Warning, with<"warning">(warningOf(table, row)))});
  }
  const std::string heading = onOneLine(say(Msg::AnswersToLesson, with<"title">(table.title)));
  return heading + "\n" + say(Msg::PointsLegend) + "\n\n" + aligned(rows) +
         (shares.empty() ? "" : section(say(Msg::AsHeading, with<"heading">(say(Msg::ShareCorrect))), aligned(shares)));
}

}  // namespace

std::string checkJson(const CheckSummary& check) { return asJsonLine(jsonOfCheck(check)); }

std::string classJson(std::span<const SharedMark> marks, std::span<const AnswerTable> answers) {
  std::string text;
  for (const SharedMark& mark : marks) {
    MarkJson json{{"file", mark->file}, {"student", mark->student}};
    json.update(jsonOfCheck(mark->check));
    json["score"] = mark->score;
    json["calls"] = mark->calls ? MarkJson(*mark->calls) : nullptr;
    json["reason"] = mark->reason;
    text += asJsonLine(json);
  }
  for (const AnswerTable& table : answers) text += answersJson(table);
  return text;
}

std::string classTables(std::span<const SharedMark> marks, std::span<const AnswerTable> answers) {
  std::vector<std::string> tables;
  if (!marks.empty()) tables.push_back(programsTable(marks));
  std::ranges::transform(answers, std::back_inserter(tables), answersTable);
  return fmt::to_string(fmt::join(tables, "\n"));
}

}  // namespace curling
