#include "curling/formats/answer_tables.h"

#include <algorithm>
#include <map>

#include "curling/formats/equal_names.h"

namespace curling {
namespace {

using AnswerFiles = std::span<const HandedInAnswers>;

AnswerTable& tableFor(std::vector<AnswerTable>& tables, const Answers& answers) {
  const auto found = std::ranges::find_if(tables, [&](const AnswerTable& table) {
    return table.lesson == answers.lesson && table.columns.size() == answers.questions.size();
  });
  if (found != tables.end()) return *found;
  tables.push_back({answers.lesson, answers.title});
  for (const LessonQuestion& question : answers.questions) tables.back().columns.push_back({question});
  return tables.back();
}

AnswerRow answerRowOf(AnswerFiles files, std::size_t source) {
  const auto& [name, answers] = files[source];
  AnswerRow row{name.empty() ? answers.name : name, answers.name, source, answers.answers};
  if (row.name.empty()) row.name = say(Msg::NamelessStudent);
  row.correct = countOf(AnswerOutcome::Correct, row.answers);
  row.percent = roundedPercent(row.correct, row.answers.size());
  return row;
}

void addAnswerRow(AnswerTable& table, AnswerFiles files, AnswerRow row) {
  const auto earlier = std::ranges::find_if(table.rows, [&](const AnswerRow& other) {
    const HandedInAnswers& own = files[row.source];
    const HandedInAnswers& others = files[other.source];
    const bool areNamedRows = !own.name.empty() && !others.name.empty();
    return other.name == row.name && (areNamedRows || own.answers.attempt == others.answers.attempt);
  });
  if (earlier == table.rows.end()) {
    table.rows.push_back(std::move(row));
  } else if (countOf(AnswerOutcome::Unanswered, row.answers) < countOf(AnswerOutcome::Unanswered, earlier->answers)) {
    *earlier = std::move(row);
  }
}

void linkSharedAttempts(std::vector<AnswerRow>& rows, AnswerFiles files) {
  std::map<std::string, std::size_t> firstRows;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const std::size_t first = firstRows.try_emplace(files[rows[index].source].answers.attempt, index).first->second;
    if (first == index) continue;
    rows[index].sameAttemptAs = first;
    if (!rows[first].sameAttemptAs) rows[first].sameAttemptAs = index;
  }
}

void sumColumns(AnswerTable& table) {
  for (std::size_t index = 0; index < table.columns.size(); ++index) {
    AnswerColumn& column = table.columns[index];
    for (const AnswerRow& row : table.rows) {
      if (row.answers.at(index).outcome == AnswerOutcome::Correct) ++column.correct;
    }
    column.percent = roundedPercent(column.correct, table.rows.size());
  }
}

}  // namespace

std::vector<AnswerTable> answerTablesOf(std::span<const HandedInAnswers> files) {
  std::vector<AnswerTable> tables;
  for (std::size_t source = 0; source < files.size(); ++source)
    addAnswerRow(tableFor(tables, files[source].answers), files, answerRowOf(files, source));
  for (AnswerTable& table : tables) {
    linkSharedAttempts(table.rows, files);
    numberEqualNames(table.rows, &AnswerRow::name);
    sumColumns(table);
  }
  return tables;
}

void addUnmarkedRow(std::vector<AnswerTable>& tables, const std::string& name, const std::string& problem) {
  const auto sizeOf = [](const AnswerTable& table) { return table.rows.size(); };
  std::vector<AnswerRow>& rows = std::ranges::max_element(tables, {}, sizeOf)->rows;
  rows.push_back({.name = name, .problem = problem});
  numberEqualNames(rows, &AnswerRow::name);
}

std::size_t countOf(AnswerOutcome outcome, std::span<const FirstAnswer> answers) {
  return static_cast<std::size_t>(std::ranges::count(answers, outcome, &FirstAnswer::outcome));
}

int roundedPercent(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<int>((100 * part + whole / 2) / whole);
}

}  // namespace curling
