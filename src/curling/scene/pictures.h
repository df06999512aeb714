// These functions compose whole pictures for slides and homework from the scenes that the window shows.
#pragma once

#include "curling/scene/board_scene.h"
#include "curling/scene/level_scene.h"
#include "curling/scene/search_tree_model.h"
#include "curling/scene/worksheet.h"

namespace curling {

enum class Picture : std::uint8_t { Window, Board, Tree, Worksheet, Slides, Key };

struct Subject {
  std::string title;
  TraceView view;  // The view sees the end of the search.
  float progress = 1;
  bool heat = false;
  bool estimate = false;
  SheetStyle sheet;
};

// This returns the size, in points, at which a still picture needs no squeezing.
Vec naturalSize(Picture picture, const Subject& subject);
// This draws a still picture. Its tree is whole, or is folded to fit with a note that says so.
void drawPicture(Scene& scene, Rect area, Picture picture, const Subject& subject);
void drawWholeTree(Scene& scene, Rect area, const Subject& subject);
// This draws one frame of an animation, whose tree follows the search from one frame to the next.
void drawFrame(Scene& scene, Rect area, Picture picture, const Subject& subject, SearchTreeLayout& tree, float share);

}  // namespace curling
