// The files of the web version share these functions. Only *_web.cpp and page/ include this.
#pragma once

#include <emscripten/val.h>

#include <optional>

#include "general/platform/process.h"

namespace curling {

// This returns the object that holds the page's scripts, which are in web/.
inline emscripten::val page() { return emscripten::val::module_property("page"); }

// These functions are in worker_web.cpp.
// A worker calls this to sleep until one of the page's scripts has news for it, or the time has passed.
void awaitNews(std::chrono::milliseconds longest);
void announceNews();
void giveWorkersATurn(std::chrono::milliseconds length);
// This is called before control goes back to the browser. It returns how soon a worker wants a turn, if any does.
std::optional<Seconds> endPagesTurn();

}  // namespace curling
