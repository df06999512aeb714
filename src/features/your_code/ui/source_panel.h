// A SourcePanel shows a learner's source, with the lines of the current step highlighted.
#pragma once

#include "app/ui/commands/commands.h"
#include "app/ui/workspace_ref.h"

namespace curling {

class SourcePanel {
 public:
  SourcePanel(Gui& gui, WorkspaceRef workspace) : gui_(gui), workspace_(workspace) {}

  // This draws the source of the current board's run. Without a view nothing is highlighted.
  void draw(Rect rect, const RunView* view, Look look);

 private:
  Gui& gui_;
  WorkspaceRef workspace_;
  SharedRun run_;
  std::vector<std::string> lines_;
};

// This draws lines in the same font as the source, without line numbers.
void drawPlainListing(Gui& gui, Msg id, Rect rect, std::span<const std::string> lines);

Panel sourcePanel(ScreenContext& screen);

}  // namespace curling
