// A Flow arranges buttons in as many rows as they need in the given width.
#pragma once

#include <vector>

#include "general/drawing/geometry.h"

namespace curling {

class Flow {
 public:
  // Buttons give up some of their margins before a row breaks.
  Flow(std::vector<float> widths, float room);

  float height() const;
  // The rows start at the top of the rectangle. Each row fills its width.
  std::vector<Rect> placesIn(Rect rect) const;

 private:
  std::vector<float> widths_;
  std::vector<std::size_t> rowEnds_;
};

}  // namespace curling
