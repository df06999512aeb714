// A learner's source, with the lines of the current step lit.
#pragma once

#include "app/ui/commands/commands.h"
#include "app/ui/workspace_ref.h"

namespace curling {

class SourcePanel {
 public:
  SourcePanel(Gui& gui, WorkspaceRef workspace) : gui_(gui), workspace_(workspace) {}

  // Of the current board's run. Without a view nothing is lit.
  void draw(Rect rect, const RunView* view, Look look);

 private:
  Gui& gui_;
  WorkspaceRef workspace_;
  SharedRun run_;
  std::vector<std::string> lines_;
};

// Lines in the same type, without numbers.
void drawPlainListing(Gui& gui, Msg id, Rect rect, std::span<const std::string> lines);

Panel sourcePanel(ScreenContext& screen);

}  // namespace curling
