#pragma once

#include "scene/page.h"

namespace curling {

// `size` is in pixels.
std::string svgText(const Page& page, Size size, std::string_view title);

}  // namespace curling
