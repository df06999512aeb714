// Beside the editor: the board's title and notes, and the whole tree of its search.
#pragma once

#include "controls/gui.h"
#include "scene/tree_layout.h"
#include "ui/workspace_ref.h"

namespace curling {

class DetailsPanel {
 public:
  DetailsPanel(Gui& gui, WorkspaceRef workspace) : gui_(gui), workspace_(workspace) {}
  void draw(Rect rect, const SearchView* view);

 private:
  void drawField(Msg name, Rect rect, SharedText BoardEntry::* member, FieldKind kind);
  void drawWholeTree(Rect rect, const TraceView& trace, const WholeSearch& whole);

  Gui& gui_;
  WorkspaceRef workspace_;
  ChangeWatch boards_;
  TreeLayout layout_;
};

Panel detailsPanel(ScreenContext& screen);

}  // namespace curling
