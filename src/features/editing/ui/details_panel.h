// This panel stands beside the editor. It shows the board's title and notes, and the whole tree of its search.
#pragma once

#include "app/ui/workspace_ref.h"
#include "curling/scene/search_tree_model.h"
#include "general/controls/gui.h"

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
  SearchTreeLayout layout_;
};

Panel detailsPanel(ScreenContext& screen);

}  // namespace curling
