// The transport panel holds the sentence, the buttons that move through the steps, and the timelines.
#pragma once

#include "app/ui/workspace_ref.h"

namespace curling {

// This puts the panel under the body of a screen.
Layout aboveTransport(ScreenContext& screen, Layout body);

}  // namespace curling
