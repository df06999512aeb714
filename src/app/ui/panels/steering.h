// Zooming and panning a tree, by pointer, fingers or keys.
#pragma once

#include "curling/scene/search_tree_model.h"
#include "general/controls/gui.h"

namespace curling {

class Steering {
 public:
  bool fitting() const { return fitting_; }  // False once the user has panned or zoomed.
  void fit() { fitting_ = true; }
  void zoom(float notches) { byKeys_.wheel.y += notches; }
  void pan(Dir towards);

  // Makes the rectangle a control. Returns what was done to it, with the keys' share as wheel and drag.
  Touch take(Gui& gui, Rect rect);
  Vec pivot() const { return pivot_; }  // Of that zoom.
  void move(Gui& gui, Camera& camera, const Touch& touch, Rect canvas) const;
  // How near to a node the pointer must be.
  static float reach(const Gui& gui);

 private:
  bool fitting_ = true;
  Touch byKeys_;  // What the keys have asked for since the last frame.
  Vec pivot_;
};

}  // namespace curling
