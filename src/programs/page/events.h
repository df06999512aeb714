// This file turns what the page's scripts have queued into the window's own events.
#pragma once

#include <emscripten/val.h>

#include "app/ui/app.h"

namespace curling {

void postEvents(App& app, const emscripten::val& events);
// This tells the scripts which keys the browser must not act on.
void claimShortcuts(const Commands& commands);

}  // namespace curling
