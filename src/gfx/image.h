#pragma once

#include "scene/theme.h"

namespace curling {

struct Image {
  Size size;
  std::vector<Color> pixels;  // Row by row from the top.
};

}  // namespace curling
