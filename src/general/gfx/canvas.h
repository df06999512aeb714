// A Canvas is what the controls draw on: the window, or paper.
#pragma once

#include "general/gfx/fonts.h"

namespace curling {

class Canvas {
 public:
  Canvas() = default;
  Canvas(const Canvas&) = delete;
  Canvas& operator=(const Canvas&) = delete;
  virtual ~Canvas() = default;

  virtual Fonts& fonts() = 0;
  virtual void draw(ImDrawList& list, const Scene& scene, float scale) = 0;
  // Paper gets only the scenes, and so has no use for buttons.
  virtual bool isPaper() const { return false; }

  // Text is measured as it will be drawn at this scale.
  Scene makeScene(const Theme& theme, float scale) {
    return {theme, [this, scale](std::string_view text, Font font, float size) {
              return fonts().widthOf(text, font, size * scale) / scale;
            }};
  }
};

}  // namespace curling
