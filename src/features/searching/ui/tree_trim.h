// This file has the tools, cards and footers that surround a tree.
#pragma once

#include "app/ui/commands/commands.h"
#include "curling/scene/legend.h"

namespace curling {

// The stop card shows the current stop's text, and a button that goes to the next stop.
float stopCardHeight(Gui& gui, WorkspaceRef workspace, float width);
void drawStopCard(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect);
// This drop-down chooses how the trees are shown. It cuts its room from the right of the row.
void drawTreeViewChoice(ScreenContext& screen, Rect& row);
// A legend is left out if the tree above it would be lower than this.
inline constexpr float kLowestTreeOverLegend = 110;
inline constexpr float kLowestTreeFooter = 44;
// This is true if there is a stop, a selected node or a halted search to describe. If room is short, the legend
// and the cuts get no footer.
bool needsTreeFooter(WorkspaceRef workspace, const SearchView& view);
float treeFooterHeight(Gui& gui, const std::optional<Legend>& legend, float width);
// The footer shows a stop's caption, the selected node or the legend, whichever matters most.
void drawTreeFooter(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect, const SearchView& view,
                    const Legend& legend);

// The Welcome shows the puzzle's rules over the tree until the first step is taken.
class Welcome {
 public:
  void dismiss() { shown_ = false; }
  // This returns the height that the Welcome covers at the bottom of the tree.
  float height(Gui& gui, Rect tree, const SearchView& view);
  static void draw(Gui& gui, const Commands& commands, Rect tree, float height);

 private:
  bool shown_ = true;
};

}  // namespace curling
