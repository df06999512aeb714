// A Window owns the ImGui context, and draws scenes on the screen or into an image.
#pragma once

#include <memory>

#include "general/gfx/backend.h"
#include "general/gfx/canvas.h"
#include "general/gfx/image.h"
#include "general/gfx/shape_renderer.h"

struct ImDrawData;

namespace curling {

class Window final : public Canvas {
 public:
  // On failure this throws a std::runtime_error that says what is missing and what to do.
  Window(PixelSize size, Display display);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() override;

  Backend& backend() { return backend_; }
  Fonts& fonts() override { return *fonts_; }

  void setTitle(const std::string& title);
  void setFullScreen(bool on);

  // This is needed after a browser has taken the graphics context away and given it back.
  void remakeGraphics();

  // With a size, the frame is laid out for an image instead of the window.
  void beginFrame(double seconds, std::optional<PixelSize> size = {});
  static void endFrame();

  void draw(ImDrawList& list, const Scene& scene, float scale) override;
  void present(Color background);
  // This returns the frame that was last built.
  Image capture(Color background);
  // This may be called only within a frame.
  Image render(const Scene& scene, PixelSize size, float scale, Color background);

 private:
  Image rasterize(ImDrawData data, Color background);
  void drawInto(ImDrawData& data, Color background);

  Backend backend_;
  ShapeRenderer shapes_;
  std::unique_ptr<Fonts> fonts_;
  std::string title_;
  bool fullScreen_ = false;
};

}  // namespace curling
