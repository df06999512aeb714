// This panel shows the calls of `search` that have not returned. They are pushed and popped as the search runs.
#pragma once

#include "app/ui/panels/preview.h"
#include "app/ui/workspace_ref.h"
#include "curling/narration/listing.h"
#include "general/controls/gui.h"

namespace curling {

class StackPanel {
 public:
  StackPanel(Gui& gui, PinnedPreview& pinned) : gui_(gui), pinned_(pinned) {}

  // The frames refer to the lines of `code`.
  void draw(Rect rect, const SearchView* view, const std::vector<CodeLine>& code);

 private:
  struct Frame {
    std::string call;
    Dir dir = Dir::Left;
    std::optional<Cell> owed;  // This is the block that the call must put back.
    int line = 0;
    Step given = 0;  // The call received the board as it was at this step.
    Color color;
  };
  struct Columns {
    Rect call, dir, owed, line;
  };

  std::vector<Frame> framesOf(const SearchView& view, const std::vector<CodeLine>& code) const;
  Columns columnsOf(Rect row) const;
  void drawFrame(Rect row, const Frame& frame, const Order& order, float presence) const;

  Gui& gui_;
  PinnedPreview& pinned_;
  std::vector<Frame> frames_;  // Frames that have just returned stay here while they fade out.
  float shown_ = 0;
};

Panel stackPanel(ScreenContext& screen);

}  // namespace curling
