// These are the still and animated pictures of a learner's run.
#pragma once

#include "curling/scene/pictures.h"
#include "features/your_code/replay/replay.h"

namespace curling {

Vec naturalRunSize(Picture picture);
void drawRunPicture(Scene& scene, Rect area, Picture picture, const RunView& view, SearchTreeLayout& tree, float share);

}  // namespace curling
