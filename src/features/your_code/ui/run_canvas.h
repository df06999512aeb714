// These are the two pictures of a learner's run that respond to the pointer: its tree, and its boards.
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

  // While the run's program is open, the user can paint on the rules' board.
  void draw(Rect rect, const RunView* view, Look look);

 private:
  Gui& gui_;
  WorkspaceRef workspace_;
  MousePainter painter_;
  bool hadTwoBoards_ = false;
};

}  // namespace curling
