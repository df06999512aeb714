// Whole pictures for slides and homework, composed from the scenes that the window shows.
#pragma once

#include "scene/board_scene.h"
#include "scene/tree_layout.h"

namespace curling {

enum class Picture : std::uint8_t { Window, Board, Tree, Worksheet, Key };

struct Subject {
  std::string title;
  const Recording* recording = nullptr;
  Step step = 0;
  float progress = 1;
};

// The event of this step on its way in.
Motion motionAt(const Recording& recording, Step step, float progress);
// The step's sentence; at the start an invitation.
std::string sentenceAt(const Recording& recording, const Moment& moment);
std::string verdictOf(const Recording& recording);

// The size in points at which a still picture needs no squeezing.
Vec naturalSize(Picture picture, const Subject& subject);
// A still picture. Its tree is whole, or folded to fit with a note that says so.
void drawPicture(Scene& scene, Rect area, Picture picture, const Subject& subject);
void drawWholeTree(Scene& scene, Rect area, const Subject& subject);
// One frame of an animation, whose tree follows the search from one frame to the next.
void drawFrame(Scene& scene, Rect area, Picture picture, const Subject& subject, TreeLayout& tree, float share);

}  // namespace curling
