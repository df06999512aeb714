// A Mirror tells web/mirror.js what is on screen, so that the browser and a screen reader know it too.
#pragma once

#include "general/controls/gui.h"

namespace curling {

class Mirror {
 public:
  void update(const Gui& gui);

 private:
  std::vector<Control> told_;
  const Theme* theme_ = nullptr;
  float scale_ = 0;
};

}  // namespace curling
