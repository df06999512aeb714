// Paper is a canvas that keeps a frame's scenes as a page. It has an ImGui context of its own, so it works within a
// window's frame.
#pragma once

#include <memory>

#include "general/drawing/page.h"
#include "general/gfx/canvas.h"

struct ImGuiContext;

namespace curling {

class Paper final : public Canvas {
 public:
  static constexpr float kScale = 3;  // Type is measured in whole pixels.

  Paper();
  Paper(const Paper&) = delete;
  Paper& operator=(const Paper&) = delete;
  ~Paper() override;

  // All that uses ImGui for this canvas goes through here.
  void use(const std::function<void()>& work);
  void beginFrame(Vec size, Color background);
  const Page& page() const { return page_; }

  Fonts& fonts() override { return *fonts_; }
  void draw(ImDrawList& list, const Scene& scene, float scale) override;
  bool isPaper() const override { return true; }

 private:
  ImGuiContext* context_;
  std::unique_ptr<Fonts> fonts_;
  Page page_;
};

}  // namespace curling
