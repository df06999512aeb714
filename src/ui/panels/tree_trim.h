// What stands around a tree.
#pragma once

#include "ui/commands/commands.h"

namespace curling {

std::vector<Tool> treeTools(WorkspaceRef workspace);
// A stop's caption, the selected node, the verdict or the legend, whichever matters most.
// Whether it has a caption, a verdict or a chosen node to tell of. Where room is short, the legend and cuts go without.
bool needsTreeFooter(WorkspaceRef workspace, const SearchView& view);
void drawTreeFooter(Gui& gui, WorkspaceRef workspace, Rect rect, const SearchView& view);

// The rules, over the tree, until the first step is taken.
class Welcome {
 public:
  void dismiss() { shown_ = false; }
  void draw(Gui& gui, Rect rect, const SearchView& view);

 private:
  bool shown_ = true;
};

}  // namespace curling
