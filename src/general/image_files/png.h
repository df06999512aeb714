#pragma once

#include <string>

#include "general/gfx/image.h"

namespace curling {

std::string pngBytes(const Image& image);

}  // namespace curling
