// Steering zooms and pans a tree, by pointer, fingers or keys.
#pragma once

#include "curling/scene/search_tree_model.h"
#include "general/controls/gui.h"

namespace curling {

class Steering {
 public:
  bool fitting() const { return fitting_; }  // This is false once the user has panned or zoomed.
  void fit() { fitting_ = true; }
  void zoom(float notches) { byKeys_.wheel.y += notches; }
  void pan(Dir towards);

  // This makes the rectangle a control and returns what was done to it. Key presses are added as wheel and drag.
  Touch take(Gui& gui, Rect rect);
  Vec pivot() const { return pivot_; }  // The zoom that take() returned is centred on this point.
  void move(Gui& gui, const TreeLayout& layout, Camera& camera, const Touch& touch, Rect canvas) const;
  // The pointer must be within this distance of a node.
  static float reach(const Gui& gui);

 private:
  bool fitting_ = true;
  Touch byKeys_;  // This holds what the keys have asked for since the last frame.
  Vec pivot_;
};

}  // namespace curling
