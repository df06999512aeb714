// The page with a lesson inside.
#pragma once

#include "curling/formats/students_copy.h"

namespace curling {

// The page holds the students' copy of the document, under the file name `name`. It throws std::runtime_error if this
// program has no page to put that in, and says how to get one.
std::string lessonPage(const Document& document, const Sharing& sharing, const std::string& name);
void requirePage();
bool isOurPage(std::string_view front);

}  // namespace curling
