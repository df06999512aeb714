// The page with a lesson inside.
#pragma once

#include "formats/document.h"

namespace curling {

// It opens at the first stop of `board`, under the file name `name`. Throws std::runtime_error if this program has no
// page to put it in, and says how to get one.
std::string lessonPage(const Document& document, const std::string& name, std::size_t board = 0);
void requirePage();
bool isOurPage(std::string_view front);

}  // namespace curling
