// Bands merges nodes that are too narrow to see into columns of a few pixels. Its size depends only on the screen's.
#pragma once

#include "curling/trace/node.h"
#include "general/drawing/geometry.h"

namespace curling {

class Bands {
 public:
  // A Run is a range of neighbouring columns that all have something at one depth.
  struct Run {
    int depth = 0;
    float left = 0;
    float right = 0;
  };

  explicit Bands(Rect area) : area_(area), columns_(static_cast<std::size_t>(area.w / kColumnWidth) + 1) {}
  void add(float left, float right, DepthSet depths);
  std::vector<Run> runs() const;

 private:
  static constexpr float kColumnWidth = 2;

  Rect area_;
  std::vector<DepthSet> columns_;
};

}  // namespace curling
