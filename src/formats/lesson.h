// The lesson file: a Document as JSON.
#pragma once

#include "formats/document.h"

namespace curling {

// Throws InputError.
Document readLesson(std::string_view json);
std::string lessonText(const Document& document);

}  // namespace curling
