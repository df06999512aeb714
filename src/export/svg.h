#pragma once

#include "scene/scene.h"

namespace curling {

// `scale` is pixels to a point.
std::string svgText(const Scene& scene, Size size, float scale, Color background, std::string_view title);

}  // namespace curling
