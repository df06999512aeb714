// OpenGL's functions are looked up at run time, so that nothing links to a GL library.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>

#include "general/gfx/backend.h"

// This gives a typed pointer to the function of the current context, as in CURLING_GL(glClear)(mask).
#define CURLING_GL(name) (::curling::glFunction<decltype(&(name))>(#name, [] {}))

namespace curling {

// The lambda gives each call site its own instance, and so its own cached pointer.
template <typename Function, typename CallSite>
Function glFunction(const char* name, CallSite /*unique*/) {
  static const auto kFunction = reinterpret_cast<Function>(Backend::glFunction(name));
  return kFunction;
}

}  // namespace curling
