// What the page's scripts have queued, as the window's own events.
#pragma once

#include <emscripten/val.h>

#include "app/ui/app.h"

namespace curling {

void postEvents(App& app, const emscripten::val& events);
// Tells the scripts which keys the browser is not to act on.
void claimShortcuts(const Commands& commands);

}  // namespace curling
