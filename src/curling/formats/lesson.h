// The lesson file: a Document as JSON.
#pragma once

#include "curling/document/document.h"
#include "curling/formats/input_error.h"

namespace curling {

struct ReadLesson {
  Document document;  // The boards before any fault.
  std::optional<InputError> fault;
  std::vector<InputError> badStops;
};
// Throws InputError for a fault of the file as a whole.
ReadLesson readLesson(std::string_view json);
// The boards and stops that are still whole in a damaged file that this program wrote.
Document salvageLesson(std::string_view json);

// What stands before the first board and after the last.
struct LessonFrame {
  std::string head;
  std::string tail;
};
LessonFrame lessonFrame(const Document& document);
std::string lessonBoardText(const BoardEntry& entry);

// What is wrong with it if it could not be read, and else its caption.
std::string shownCaption(const Stop& stop);

}  // namespace curling
