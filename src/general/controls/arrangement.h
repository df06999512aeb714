// This file places the panels of a layout, and draws them with their tabs, splitters and maximise buttons.
#pragma once

#include "general/controls/gui.h"
#include "general/controls/layout.h"

namespace curling {

// This is what lasts from one frame to the next.
struct PanelPlaces {
  struct Place {
    Msg name;
    Rect rect;
  };

  std::vector<Place> placed;  // These panels of the last frame can be maximised. Their places are as if none were.
  std::optional<Msg> maximised;
};

// The panels are drawn from the top left to the bottom right, which is also the order in which Tab reaches them.
void drawLayout(Gui& gui, const Layout& layout, Rect room, PanelPlaces& places);

}  // namespace curling
