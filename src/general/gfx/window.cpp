#include "general/gfx/window.h"

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#include <imgui_internal.h>

#include "general/gfx/gl.h"

namespace curling {
namespace {

constexpr int kTileSide = 2048;  // Every driver allows a framebuffer of this size.

}  // namespace

Window::Window(PixelSize size, Display display) : backend_(size, display) {
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  backend_.attachImGui();
  ImGui_ImplOpenGL3_Init(Backend::shaderVersion());
  fonts_ = std::make_unique<Fonts>();
}

Window::~Window() {
  ImGui_ImplOpenGL3_Shutdown();
  backend_.detachImGui();
  ImGui::DestroyContext();
}

void Window::setTitle(const std::string& title) {
  if (title == title_) return;
  title_ = title;
  backend_.setTitle(title_);
}

void Window::setFullScreen(bool on) {
  if (on == fullScreen_) return;
  fullScreen_ = on;
  backend_.setFullScreen(on);
}

void Window::remakeGraphics() {
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
  shapes_ = ShapeRenderer();
}

void Window::beginFrame(double seconds, std::optional<PixelSize> size) {
  fonts_->loadWanted();
  ImGui_ImplOpenGL3_NewFrame();
  backend_.beginFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
  if (size) {
    io.DisplaySize = {toFloat(size->width), toFloat(size->height)};
    io.DisplayFramebufferScale = {1, 1};
  }
  shapes_.clear();
  shapes_.setTarget({}, io.DisplayFramebufferScale.x);
  fonts_->setDensity(io.DisplayFramebufferScale.x);
  ImGui::NewFrame();
}

void Window::endFrame() { ImGui::Render(); }

void Window::draw(ImDrawList& list, const Scene& scene, float scale) {
  shapes_.add(list, scene.shapes(), scale);
  for (const Text& text : scene.texts()) fonts_->draw(list, text, scale);
}

void Window::drawInto(ImDrawData& data, Color background) {
  shapes_.setTarget({data.DisplayPos.x, data.DisplayPos.y, data.DisplaySize.x, data.DisplaySize.y},
                    data.FramebufferScale.x);
  CURLING_GL(glClearColor)(toFloat(background.r) / 255, toFloat(background.g) / 255, toFloat(background.b) / 255, 1);
  CURLING_GL(glClear)(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(&data);
}

void Window::present(Color background) {
  drawInto(*ImGui::GetDrawData(), background);
  backend_.swap();
}

Image Window::capture(Color background) { return rasterize(*ImGui::GetDrawData(), background); }

Image Window::render(const Scene& scene, PixelSize size, float scale, Color background) {
  ImGuiIO& io = ImGui::GetIO();
  ImDrawData data;
  data.Valid = true;
  data.FramebufferScale = io.DisplayFramebufferScale;
  data.DisplaySize = {toFloat(size.width) / data.FramebufferScale.x, toFloat(size.height) / data.FramebufferScale.y};
  data.Textures = &io.Fonts->TexList;
  ImDrawList list(ImGui::GetDrawListSharedData());
  list._ResetForNewFrame();
  list.PushTexture(io.Fonts->TexRef);
  list.PushClipRect({0, 0}, data.DisplaySize);
  draw(list, scene, scale / data.FramebufferScale.x);
  data.AddDrawList(&list);
  return rasterize(data, background);
}

Image Window::rasterize(ImDrawData data, Color background) {
  const float density = data.FramebufferScale.x;
  const PixelSize size{static_cast<int>(std::lround(data.DisplaySize.x * density)),
                       static_cast<int>(std::lround(data.DisplaySize.y * density))};
  Image image{size, std::vector<Color>(size.area())};
  const PixelSize tile{std::min(size.width, kTileSide), std::min(size.height, kTileSide)};
  GLuint framebuffer = 0;
  GLuint storage = 0;
  CURLING_GL(glGenRenderbuffers)(1, &storage);
  CURLING_GL(glBindRenderbuffer)(GL_RENDERBUFFER, storage);
  CURLING_GL(glRenderbufferStorage)(GL_RENDERBUFFER, GL_RGBA8, tile.width, tile.height);
  CURLING_GL(glGenFramebuffers)(1, &framebuffer);
  CURLING_GL(glBindFramebuffer)(GL_FRAMEBUFFER, framebuffer);
  CURLING_GL(glFramebufferRenderbuffer)(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, storage);
  std::vector<Color> pixels(tile.area());
  data.DisplaySize = {toFloat(tile.width) / density, toFloat(tile.height) / density};
  for (int top = 0; top < size.height; top += tile.height) {
    for (int left = 0; left < size.width; left += tile.width) {
      data.DisplayPos = {toFloat(left) / density, toFloat(top) / density};
      drawInto(data, background);
      CURLING_GL(glReadPixels)(0, 0, tile.width, tile.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
      for (int row = 0; row < std::min(tile.height, size.height - top); ++row) {
        std::copy_n(&pixels[tile.indexOf(0, tile.height - 1 - row)], std::min(tile.width, size.width - left),
                    &image.pixels[size.indexOf(left, top + row)]);
      }
    }
  }
  CURLING_GL(glBindFramebuffer)(GL_FRAMEBUFFER, 0);
  CURLING_GL(glDeleteFramebuffers)(1, &framebuffer);
  CURLING_GL(glDeleteRenderbuffers)(1, &storage);
  return image;
}

}  // namespace curling
