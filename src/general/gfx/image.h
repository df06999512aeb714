#pragma once

#include <vector>

#include "general/base/pixel_size.h"
#include "general/drawing/theme.h"

namespace curling {

struct Image {
  PixelSize size;
  std::vector<Color> pixels;  // The pixels go row by row from the top.
};

}  // namespace curling
