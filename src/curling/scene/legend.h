// A legend explains the shapes of a tree.
#pragma once

#include "curling/search/levels.h"
#include "general/drawing/scene.h"

namespace curling {

enum class TreeSymbol : std::uint8_t {
  Untried,
  Sliding,
  Hit,
  OnRoute,
  Restore,
  Queued,
  Searched,
  Goal,
  SlidOff,
  Blocked,
  Pruned,
  Triangle,
  Link,
  Pale,
  SearchedBand,
  DeadEndBand,
  PrunedBand,
  GoalBand,
};
using TreeSymbols = EnumSet<TreeSymbol>;

// This returns the symbol of a finished node that is not on the route.
TreeSymbol symbolOf(Action outcome);
// There is no result for a fate that bands do not explain.
std::optional<TreeSymbol> bandSymbolOf(Fate fate);

struct Legend {
  enum class Tree : std::uint8_t { Live, Ended, Overview, EndedOverview, ByHand };
  enum class Pale : std::uint8_t { Nothing, Ahead, OtherSearch };

  Tree tree = Tree::Live;
  SearchOptions options;
  Pale pale = Pale::Nothing;
  bool triangles = true;
  std::optional<TreeSymbols> drawn;  // If this is set, the legend explains only these symbols.
  TreeSymbols outOfView;             // Room is kept for these, so that a zoom does not change the size of the tree.
};

// Until the search ends, the height has a second line for the symbols to come, so that the tree above stays still.
float legendHeight(const Scene& scene, float width, const Legend& legend);
void drawLegend(Scene& scene, Rect rect, const Legend& legend);

// This is the colour of nodes that are merged into a band.
Color bandColor(const Theme& theme, Fate fate);
// This is the colour of the route that a search ends with.
Color routeColor(const Theme& theme, const SearchOptions& options);

}  // namespace curling
