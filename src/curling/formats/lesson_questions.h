// These functions find the questions of a lesson that the program can mark, and name the lesson in a student's answers.
#pragma once

#include "curling/document/document.h"
#include "curling/formats/answers.h"

namespace curling {

// A question is marked if it has a correct choice, a cell that can be clicked, or a prediction. The texts are not
// translated. The text of a prediction is its stop's caption, which may be empty.
std::vector<LessonQuestion> markedQuestionsOf(const Document& document);
// The text has no Markdown marks.
std::string questionTextOf(const Stop& stop);

// The code depends on the titles, the boards and the marked questions, and on nothing else. Stored answers are found
// by it, so a later release must give the same code.
std::string lessonCodeOf(const Document& document);
// This names an exercise in whichever lesson it is.
std::string exerciseCodeOf(const Exercise& exercise);

// A lesson with one board is named after that board. A lesson without a title is named after its file.
std::string lessonTitleOf(const Document& document, const std::string& fileName);

}  // namespace curling
