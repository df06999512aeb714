// In a shared folder, only its name can tell whose a document is.
#pragma once

#include <string>

namespace curling {

// The marking's own files for a student end like this.
inline constexpr const char* kFeedbackEnding = "-feedback.txt";
inline constexpr const char* kLessonEnding = "-lesson.curling";

// This is true of "Lab 3 instructions", which has only words about coursework, and false of "bob_lab3" or "20271234".
bool namesNobody(const std::string& stem);
// This is true of a file whose name names nobody, of test data, of a spreadsheet, and of the marking's own files.
bool isTeachersFile(const std::string& name);
// This is true of "ada" and "Ada_report", and false of "ada" and "adam". Words about coursework do not count.
bool nameSameStudent(const std::string& one, const std::string& other);

}  // namespace curling
