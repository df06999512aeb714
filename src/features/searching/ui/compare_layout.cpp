// This file arranges the panels of Compare mode.
#include "app/ui/panels/transport_panel.h"
#include "app/ui/screens.h"
#include "features/searching/ui/compare_panels.h"

namespace curling {

Layout comparedColumns(ScreenContext& screen) {
  const Layout columns =
      halves(screen.firstEdge(), columnPanel(screen, Side::Main), columnPanel(screen, Side::Compared));
  const Panel plot = heldPlotPanel(screen);
  const Layout withPlot = split(Edge::Bottom, fixed(plot.minimum.y), plot, columns);
  // The plot is most useful for a breadth-first search, so then it is shown on a shorter screen too.
  if (screen.workspace->search().breadthFirst() || screen.workspace->search(Side::Compared).breadthFirst())
    return firstThatFits({needing({0, screen.presented ? 0.0F : 380.0F}, withPlot), columns});
  return firstThatFits({onlyIf(!screen.compact(), needing({0, 700}, withPlot)), columns});
}

Layout compareLayout(ScreenContext& screen) {
  return aboveTransport(screen, split(Edge::Top, fixed(sizes::kControl), withoutMaximising(compareToolsPanel(screen)),
                                      asBody(comparedColumns(screen))));
}

}  // namespace curling
