// The strip that shows a search along its steps, and scrubs through it.
#pragma once

#include "controls/gui.h"
#include "scene/step_axis.h"
#include "ui/workspace_ref.h"

namespace curling {

class Timeline {
 public:
  Timeline(Gui& gui, WorkspaceRef workspace) : gui_(gui), workspace_(workspace) {}

  void draw(Rect rect, const SearchView& view);
  // About the current step.
  void zoom(float notches) { notchesByKeys_ += notches; }

 private:
  void drawZoomTrack(Rect rect) const;

  Gui& gui_;
  WorkspaceRef workspace_;
  ChangeWatch documents_;
  StepWindow window_;
  Step lastStep_ = 0;  // It follows only when the step changes.
  float notchesByKeys_ = 0;
};

}  // namespace curling
