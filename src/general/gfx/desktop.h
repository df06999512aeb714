// What SDL needs to be told on each kind of desktop: desktop_posix.cpp and desktop_windows.cpp.
#pragma once

#include "general/gfx/backend.h"

namespace curling {

// Before SDL starts.
void prepareDesktop(Display display);
// What to tell a user whose driver refused.
std::string withoutOpenGl(std::string_view cause);

}  // namespace curling
