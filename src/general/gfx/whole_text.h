// These functions recover all that was typed when SDL's event has room for only the start of it. They are in
// whole_text_posix.cpp and desktop_windows.cpp.
#pragma once

#include <string>

namespace curling {

void watchTypedTexts();
std::string wholeTypedText(std::string_view cut);

}  // namespace curling
