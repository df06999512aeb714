// What stands around a tree.
#pragma once

#include "app/ui/commands/commands.h"
#include "curling/scene/legend.h"

namespace curling {

// The current stop's words, with the way on.
float stopCardHeight(Gui& gui, WorkspaceRef workspace, float width);
void drawStopCard(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect);
// Where room is short, only the first two.
std::vector<Tool> treeTools(bool all = true);
// Whether it has a caption or a chosen node to tell of. Where room is short, the legend and cuts go without.
bool needsTreeFooter(WorkspaceRef workspace, const SearchView& view);
float treeFooterHeight(Gui& gui, const std::optional<Legend>& legend, float width);
// A stop's caption, the selected node or the legend, whichever matters most.
void drawTreeFooter(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect, const SearchView& view,
                    const Legend& legend);

// The rules, over the tree, until the first step is taken.
class Welcome {
 public:
  void dismiss() { shown_ = false; }
  // How much of the bottom of the tree it covers.
  float height(Gui& gui, Rect tree, const SearchView& view);
  static void draw(Gui& gui, const Commands& commands, Rect tree, float height);

 private:
  bool shown_ = true;
};

}  // namespace curling
