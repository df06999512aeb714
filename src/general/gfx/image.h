#pragma once

#include "general/base/pixel_size.h"
#include "general/drawing/theme.h"

namespace curling {

struct Image {
  PixelSize size;
  std::vector<Color> pixels;  // Row by row from the top.
};

}  // namespace curling
