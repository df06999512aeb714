#pragma once

#include "general/base/pixel_size.h"
#include "general/drawing/page.h"

namespace curling {

// `size` is in pixels.
std::string svgText(const Page& page, PixelSize size, std::string_view title);

}  // namespace curling
