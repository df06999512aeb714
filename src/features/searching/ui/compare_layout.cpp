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
  const bool breadthFirst =
      screen.workspace->search().breadthFirst() || screen.workspace->search(Side::Compared).breadthFirst();
  // Two depth-first searches hold about the same, so a presentation of them gives all its room to the trees.
  if (screen.projected()) return breadthFirst ? withPlot : columns;
  // The plot is most useful for a breadth-first search, so then it stays in view on a lower screen too.
  const float lowestColumns = (breadthFirst ? 230.0F : 380.0F) * (screen.upright() ? 1.5F : 1);
  return firstThatFits({needing({0, lowestColumns + plot.minimum.y}, withPlot),
                        tabs(screen.panels.comparePane, {named(Msg::SearchesPane, columns), plot})});
}

Layout compareLayout(ScreenContext& screen) {
  return aboveTransport(screen, split(Edge::Top, fixed(sizes::kControl), withoutMaximising(compareToolsPanel(screen)),
                                      asBody(comparedColumns(screen))));
}

}  // namespace curling
