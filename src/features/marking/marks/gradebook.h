// These functions make the files that a teacher keeps or hands back: the sheets, and each student's feedback.
#pragma once

#include "features/marking/marks/mark.h"
#include "general/platform/zip_file.h"

namespace curling {

// This gives a CSV text for the programs, if there are any, and then one for the answers to each lesson.
std::vector<std::string> sheetsOf(std::span<const SharedMark> marks, std::span<const AnswerTable> answers);
// The marks must come from full examinations. The files have plain names, without folders.
std::vector<NamedBytes> gradebookOf(std::span<const SharedMark> marks, std::span<const AnswerTable> answers);
// This gives the names of all files that the gradebook of this class can have.
std::vector<std::string> gradebookNamesOf(const HandIns& handIns);

// A correct answer is "1", and a wrong one is "0". The text is empty if the student gave no answer.
std::string pointsOf(const FirstAnswer& answer);
// This is empty for a student who was not marked.
std::string scoreCellOf(const AnswerRow& row);
// This says why the student was not marked, or that their file comes from another student's attempt. It may be empty.
std::string warningOf(const AnswerTable& table, const AnswerRow& row);
// This gives the question on one line, after its number.
std::string questionLine(const AnswerTable& table, std::size_t index);

}  // namespace curling
