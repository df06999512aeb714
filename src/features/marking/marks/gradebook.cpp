#include "features/marking/marks/gradebook.h"

#include <fmt/ranges.h>

#include "curling/formats/document_writer.h"
#include "curling/formats/encoding.h"
#include "curling/formats/equal_names.h"
#include "features/marking/hand_ins/file_names.h"

namespace curling {
namespace {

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

std::string csvLine(const std::vector<std::string>& cells) { return fmt::format("{}\r\n", fmt::join(cells, ",")); }

std::string programsSheet(std::span<const SharedMark> marks) {
  std::string text = "file,verdict,mistakes,board,seconds,megabytes,score,calls,reason,warnings,student\r\n";
  for (const SharedMark& mark : marks) {
    const CheckSummary& check = mark->check;
    text += csvLine({csvCell(mark->file), std::string(nameOf(check.verdict)),
                     fmt::to_string(fmt::join(mistakeNamesOf(check), " ")), csvCell(failingArtOf(check)),
                     fmt::format("{:.2f}", check.seconds), std::to_string(check.megabytes), scoreCellOf(*mark),
                     mark->calls ? std::to_string(*mark->calls) : "", csvCell(mark->reason),
                     csvCell(fmt::to_string(fmt::join(check.warnings, " "))), csvCell(mark->student)});
  }
  return text;
}

std::string answersSheet(const AnswerTable& table) {
  std::vector<std::string> heading{"student", "lesson", "correct", "score", "warnings"};
  std::vector<std::string> shares{csvCell(say(Msg::ShareCorrect)), csvCell(table.title), "", "", ""};
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    heading.push_back(csvCell(questionLine(table, index)));
    shares.push_back(std::to_string(table.columns[index].percent) + "%");
  }
  std::string text = csvLine(heading);
  for (const AnswerRow& row : table.rows) {
    std::vector<std::string> cells{csvCell(row.name), csvCell(table.title),
                                   row.isMarked() ? std::to_string(row.correct) : "", scoreCellOf(row),
                                   csvCell(warningOf(table, row))};
    std::ranges::transform(row.answers, std::back_inserter(cells), pointsOf);
    cells.resize(heading.size());
    text += csvLine(cells);
  }
  return text + csvLine(shares);
}

std::string sheetName(std::size_t index) { return index == 0 ? "marks.csv" : fmt::format("answers-{}.csv", index); }

// The name keeps only what every system allows in a file's name.
std::string fileStemOf(const std::string& student) {
  constexpr std::size_t kLongestStem = 120;
  std::size_t length = std::min(student.size(), kLongestStem);
  while (isInsideCharacter(student, length)) --length;
  return asFileName(student.substr(0, length));
}

// `studentOf` gives the name of an item's student.
std::vector<std::string> fileStemsOf(const auto& items, const auto& studentOf) {
  std::vector<std::string> stems;
  stems.reserve(items.size());
  for (const auto& item : items) stems.push_back(fileStemOf(std::invoke(studentOf, item)));
  numberEqualNames(stems);
  return stems;
}

}  // namespace

std::string pointsOf(const FirstAnswer& answer) {
  if (answer.outcome == AnswerOutcome::Correct) return "1";
  return answer.outcome == AnswerOutcome::Wrong ? "0" : "";
}

std::string scoreCellOf(const AnswerRow& row) { return row.isMarked() ? std::to_string(row.percent) : ""; }

std::string warningOf(const AnswerTable& table, const AnswerRow& row) {
  if (!row.isMarked()) return say(Msg::NotMarkedBecause, with<"reason">(row.problem));
  return row.sameAttemptAs ? say(Msg::SameAttemptAs, with<"student">(table.rows[*row.sameAttemptAs].name)) : "";
}

std::string questionLine(const AnswerTable& table, std::size_t index) {
  const std::string& text = table.columns[index].question.text;
  std::string line = fmt::format("{}. {}", index + 1, text.empty() ? say(Msg::AskToPredict) : text);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

std::vector<std::string> sheetsOf(std::span<const SharedMark> marks, std::span<const AnswerTable> answers) {
  std::vector<std::string> sheets;
  if (!marks.empty()) sheets.push_back(programsSheet(marks));
  std::ranges::transform(answers, std::back_inserter(sheets), answersSheet);
  return sheets;
}

// Without a byte order mark, Excel and older editors on Windows take a text to be in the system's own encoding.
std::vector<NamedBytes> gradebookOf(std::span<const SharedMark> marks, std::span<const AnswerTable> answers) {
  std::vector<NamedBytes> files;
  for (const std::string& sheet : sheetsOf(marks, answers))
    files.push_back({sheetName(files.size()), encoded(sheet, Encoding::MarkedUtf8)});
  const std::vector<std::string> stems = fileStemsOf(marks, &Mark::student);
  for (std::size_t index = 0; index < marks.size(); ++index) {
    const Mark& mark = *marks[index];
    files.push_back({stems[index] + kFeedbackEnding, encoded(mark.feedback, Encoding::MarkedUtf8)});
    if (mark.lesson) files.push_back({stems[index] + kLessonEnding, lessonText({.boards = {*mark.lesson}})});
  }
  return files;
}

std::vector<std::string> gradebookNamesOf(const HandIns& handIns) {
  std::vector<std::string> names;
  while (names.size() < handIns.answers.size() + (handIns.programs.empty() ? 0 : 1))
    names.push_back(sheetName(names.size()));
  for (const std::string& stem : fileStemsOf(handIns.programs, &HandIn::student))
    names.insert(names.end(), {stem + kFeedbackEnding, stem + kLessonEnding});
  return names;
}

}  // namespace curling
