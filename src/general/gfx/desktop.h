// SDL needs different settings on each kind of desktop. They are in desktop_posix.cpp and desktop_windows.cpp.
#pragma once

#include "general/gfx/backend.h"

namespace curling {

// This must be called before SDL starts.
void prepareDesktop(Display display);
// This returns the message for a user whose driver refused to start OpenGL.
std::string withoutOpenGl(std::string_view cause);

}  // namespace curling
