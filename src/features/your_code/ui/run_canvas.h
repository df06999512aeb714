// The two pictures of a learner's run that answer to the pointer: its tree, and its boards.
#pragma once

#include "app/ui/panels/parts.h"
#include "app/ui/panels/steering.h"
#include "curling/scene/search_tree_model.h"

namespace curling {

class RunTreeCanvas {
 public:
  RunTreeCanvas(Gui& gui, WorkspaceRef workspace) : gui_(gui), workspace_(workspace) {}

  void draw(Rect rect, const RunView& view);
  const SearchTreeLayout& layout() const { return layout_; }
  Steering& steering() { return steering_; }

 private:
  Gui& gui_;
  WorkspaceRef workspace_;
  SharedRun run_;
  SearchTreeLayout layout_;
  Camera camera_;
  Steering steering_;
};

class RunBoards {
 public:
  RunBoards(Gui& gui, WorkspaceRef workspace) : gui_(gui), workspace_(workspace) {}

  // While its program is open, the board by the rules can be painted on.
  void draw(Rect rect, const RunView* view, Look look);

 private:
  Gui& gui_;
  WorkspaceRef workspace_;
  MousePainter painter_;
};

}  // namespace curling
