// These tables show a class's answers, with a row for each student and a column for each question.
#pragma once

#include <optional>
#include <span>

#include "curling/formats/answers.h"

namespace curling {

struct HandedInAnswers {
  // This names the row, for example after the student's folder. If it is empty, the typed name is used. The name of
  // the file is a poor choice, since a second download of the same answers would then be another student.
  std::string name;
  Answers answers;
};

struct AnswerRow {
  std::string name;  // No two rows of a table have the same name. A second "Li Wei" is "Li Wei (2)".
  std::string typedName;
  std::size_t source = 0;  // This is the index of the file that the row shows.
  std::vector<FirstAnswer> answers;
  std::size_t correct = 0;
  int percent = 0;
  // This is the first other row from the same attempt. The two students have shared a file or a browser.
  std::optional<std::size_t> sameAttemptAs;
  std::string problem;  // This says why the student was not marked. Such a row has no answers and no score.

  bool isMarked() const { return problem.empty(); }
};

struct AnswerColumn {
  LessonQuestion question;
  std::size_t correct = 0;
  int percent = 0;  // This is the share of all marked students, including those who did not reach the question.
};

struct AnswerTable {
  std::string lesson;  // This code tells apart two tables with the same title.
  std::string title;
  std::vector<AnswerColumn> columns;
  std::vector<AnswerRow> rows;
};

// Each version of each lesson gets a table. Tables and rows are in the order of their first files. Files that name the
// same row, or that have the same typed name and attempt, make one row. It shows the file with the most answers.
std::vector<AnswerTable> answerTablesOf(std::span<const HandedInAnswers> files);
// The student's lesson is not known, so the row goes to the end of the largest table. There must be a table.
void addUnmarkedRow(std::vector<AnswerTable>& tables, const std::string& name, const std::string& problem);

std::size_t countOf(AnswerOutcome outcome, std::span<const FirstAnswer> answers);
// This rounds to the nearest integer. It is 0 if there is no whole.
int roundedPercent(std::size_t part, std::size_t whole);

}  // namespace curling
