// A breadth-first search's queue, each entry as the small board that it must keep.
#pragma once

#include "app/ui/panels/preview.h"
#include "app/ui/workspace_ref.h"
#include "general/controls/gui.h"

namespace curling {

class QueuePanel {
 public:
  QueuePanel(Gui& gui, PinnedPreview& pinned) : gui_(gui), pinned_(pinned) {}

  void draw(Rect rect, const SearchView* view);

 private:
  void drawEntry(Rect place, const SearchView& view, std::int64_t index, float shift);

  Gui& gui_;
  PinnedPreview& pinned_;
  std::int64_t taken_ = 0;
  float lag_ = 0;  // In places: the entries move up as the first is taken.
};

Panel queuePanel(ScreenContext& screen);

}  // namespace curling
