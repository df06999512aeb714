// A thumbnail tells the entries of a document apart in a list.
#pragma once

#include "curling/document/document.h"
#include "general/drawing/scene.h"

namespace curling {

// This draws the entry's board, or the shape of its tree of calls if the entry is only there for a program.
void drawEntryThumbnail(Scene& scene, Rect area, const BoardEntry& entry);

}  // namespace curling
