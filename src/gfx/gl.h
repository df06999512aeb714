// The OpenGL 3.3 functions that are used, looked up through SDL so that nothing links to a GL library.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <SDL_opengl.h>
#include <SDL_video.h>

// A typed pointer to the function of the current context: CURLING_GL(glClear)(mask).
#define CURLING_GL(name) (::curling::glFunction<decltype(&(name))>(#name, [] {}))

namespace curling {

// The lambda gives each call site its own instance, and so its own cached pointer.
template <typename Function, typename CallSite>
Function glFunction(const char* name, CallSite /*unique*/) {
  static const auto kFunction = reinterpret_cast<Function>(SDL_GL_GetProcAddress(name));
  return kFunction;
}

}  // namespace curling
