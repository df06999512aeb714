// A Timeline is the strip that shows a search along its steps. Dragging on it moves through them.
#pragma once

#include "app/ui/workspace_ref.h"
#include "curling/scene/step_axis.h"
#include "general/controls/gui.h"

namespace curling {

class Timeline {
 public:
  Timeline(Gui& gui, WorkspaceRef workspace) : gui_(gui), workspace_(workspace) {}

  void draw(Rect rect, const SearchView& view);
  void draw(Rect rect, const RunView& view);
  void draw(Rect rect, const RecordingView& view);
  // This zooms around the current step.
  void zoom(float notches) { notchesByKeys_ += notches; }

 private:
  struct Strip {
    Step step = 0;
    Step horizon = 0;
    bool endInSight = true;
    std::function<void(const StepAxis&)> paint;
    Side side = Side::Main;
    std::function<std::string(Step)> sentenceAt;
    bool counting = false;
  };

  void drawStrip(Rect rect, const Strip& strip);
  void drawZoomTrack(Rect rect) const;

  Gui& gui_;
  WorkspaceRef workspace_;
  ChangeWatch documents_;
  StepWindow window_;
  Step lastStep_ = 0;  // The window scrolls to the current step only when that differs from this one.
  float notchesByKeys_ = 0;
};

}  // namespace curling
