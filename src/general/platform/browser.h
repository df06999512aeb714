// What the page's own files share. Only *_web.cpp and page/ include this.
#pragma once

#include <emscripten/val.h>

#include <optional>

#include "general/platform/process.h"

namespace curling {

// The page's scripts, in web/.
inline emscripten::val page() { return emscripten::val::module_property("page"); }

// In worker_web.cpp.
void giveWorkersATurn(std::chrono::milliseconds length);
// Before going back to the browser. How soon a worker wants a turn, if any does.
std::optional<Seconds> endPagesTurn();

}  // namespace curling
