// A legend explains the shapes of a tree.
#pragma once

#include "curling/search/levels.h"
#include "general/drawing/scene.h"

namespace curling {

struct Legend {
  enum class Tree : std::uint8_t { Live, Ended, Overview, EndedOverview, ByHand };
  enum class Pale : std::uint8_t { Nothing, Ahead, OtherSearch };

  Tree tree = Tree::Live;
  SearchOptions options;
  Pale pale = Pale::Nothing;
  bool triangles = true;
};

// The legend takes as many lines as it needs.
float legendHeight(const Scene& scene, float width, const Legend& legend);
void drawLegend(Scene& scene, Rect rect, const Legend& legend);

// This is the colour of nodes that are merged into a band.
Color bandColor(const Theme& theme, Fate fate);
// This is the colour of the route that a search ends with.
Color routeColor(const Theme& theme, const SearchOptions& options);

}  // namespace curling
