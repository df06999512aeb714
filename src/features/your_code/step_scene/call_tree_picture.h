// A CallTreePicture lays out and draws the calls of a recording. It visits only the calls that it shows.
#pragma once

#include "features/your_code/step_scene/recording_view.h"
#include "general/drawing/scene.h"
#include "general/drawing/tree_layout.h"

namespace curling {

// This is what the painter needs to know of a node.
struct CallLook {
  Id node = 0;
  Id hiddenSiblings = 0;  // If this is not 0, the node only stands for so many calls that have no room.
  Id hiddenBeneath = 0;
  bool onPath = false;
  bool brief = false;  // Its row is so crowded that a recursive call shows only its arguments.
  bool ahead = false;  // The call has not begun yet.
};

class CallTreePicture {
 public:
  // Each transition goes this share of its remaining way.
  void update(const Scene& scene, Rect area, const RecordingView& view, const ViewSettings& settings,
              const Camera& camera, float share);
  void draw(Scene& scene, Rect area, const RecordingView& view) const;

  const TreeLayout& layout() const { return layout_; }
  bool moving() const { return model_.moving() || layout_.easing(); }
  // This returns the node of the CallTree that is drawn within `reach` of the point.
  std::optional<Id> nodeAt(Vec point, float reach) const;

 private:
  struct Labels {
    std::string call;
    std::string briefCall;
    std::string choice;
    std::string result;
    float half = 0;
    float briefHalf = 0;
  };
  class Opening;

  const Labels& labelsOf(const Scene& scene, Id node);
  Rect boxOf(std::size_t index) const;
  void drawEdge(Scene& scene, std::size_t index) const;
  void drawNode(Scene& scene, std::size_t index, const RecordingView& view) const;

  std::shared_ptr<const ShownRecording> shown_;
  std::unordered_map<Id, Labels> labels_;
  TreeModel<Id, CallLook> model_;
  TreeLayout layout_;
  Id hiddenAbove_ = 0;  // This many levels above the first row have no room.
};

// This explains the tree's colours and marks, as far as it has them.
std::string callTreeLegend(const RecordingView& view);

}  // namespace curling
