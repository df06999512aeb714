#pragma once

#include "general/gfx/image.h"

namespace curling {

std::string pngBytes(const Image& image);

}  // namespace curling
