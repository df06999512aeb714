// A RecordingPicture draws one step of a recording as a whole picture, for an export.
#pragma once

#include "curling/scene/pictures.h"
#include "features/your_code/step_scene/call_tree_picture.h"
#include "features/your_code/step_scene/variables_picture.h"

namespace curling {

class RecordingPicture {
 public:
  RecordingPicture(const SharedRecording& recording, ViewSettings settings)
      : settings_(std::move(settings)), shown_(std::make_shared<const ShownRecording>(recording, settings_)) {}

  Step steps() const { return shown_->shared()->lastStep(); }
  static Vec naturalSize(Picture picture);
  // For a recording, the picture of the board shows the variables. The tree goes this share of its way to the step.
  void draw(Scene& scene, Rect area, Picture picture, Step step, float share);

 private:
  void drawVariables(Scene& scene, Rect area, const RecordingView& view);

  ViewSettings settings_;
  std::shared_ptr<const ShownRecording> shown_;
  CallTreePicture tree_;
  VariablesPicture variables_;
};

}  // namespace curling
