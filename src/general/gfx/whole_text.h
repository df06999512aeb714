// What was typed, where SDL's event has room for only the start of it: whole_text_posix.cpp and desktop_windows.cpp.
#pragma once

#include <string>

namespace curling {

void watchTypedTexts();
std::string wholeTypedText(std::string_view cut);

}  // namespace curling
