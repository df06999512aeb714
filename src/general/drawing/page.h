// A Page is a finished picture for a vector format. Its scenes lie on top of each other, each clipped to a rectangle.
#pragma once

#include "general/drawing/scene.h"

namespace curling {

struct Page {
  struct Layer {
    Rect clip;
    std::vector<Shape> shapes;
    std::vector<Text> texts;
  };

  void add(const Scene& scene, Rect clip) {
    if (!scene.shapes().empty() || !scene.texts().empty()) layers.push_back({clip, scene.shapes(), scene.texts()});
  }
  Rect area() const { return {0, 0, size.x, size.y}; }

  Vec size;  // The size is in a scene's points, of which there are 96 to the inch.
  Color background;
  std::vector<Layer> layers;
};

inline Page pageOf(const Scene& scene, Vec size) {
  Page page{size, scene.theme().panel};
  page.add(scene, page.area());
  return page;
}

// This is the distance from the middle of a line to its baseline, as a share of the type's size.
inline constexpr float kMiddleToBaseline = 0.36F;

}  // namespace curling
