// A lesson file holds a Document as JSON.
#pragma once

#include "curling/document/stop_texts.h"
#include "curling/formats/input_error.h"

namespace curling {

struct ReadLesson {
  Document document;  // This holds the boards before any error.
  std::optional<InputError> fault;
  std::vector<InputError> badStops;
};
// This throws InputError for an error of the file as a whole.
ReadLesson readLesson(std::string_view json);
// This recovers the boards and stops that are still whole in a damaged file that this program wrote.
Document salvageLesson(std::string_view json);

// A LessonFrame is the text before the first board and after the last.
struct LessonFrame {
  std::string head;
  std::string tail;
};
LessonFrame lessonFrame(const Document& document);
std::string lessonBoardText(const BoardEntry& entry);

// This returns the stop's caption or, if the stop could not be read, what is wrong with it.
FormattedText shownCaption(const Stop& stop);

}  // namespace curling
