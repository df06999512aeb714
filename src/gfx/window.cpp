#include "gfx/window.h"

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

#include <clocale>
#include <csignal>
#include <stdexcept>

#include "gfx/gl.h"
#include "text/catalog.h"

namespace curling {
namespace {

constexpr Size kSmallestWindow{720, 405};
constexpr int kTileSide = 2048;  // Within every driver's largest framebuffer.

void startVideo(Window::Display display) {
  std::setlocale(LC_CTYPE, "");  // Under X11, a title outside ASCII is dropped in the C locale.
  SDL_SetHint(SDL_HINT_APP_NAME, say(Msg::ProductName).c_str());
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
#ifdef __linux__
  if (display == Window::Display::None) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
#endif
  const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
  // SDL turns these into a request to close. They must end an export, or a window whose work the recovery copy keeps.
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
  // With no display, SDL falls back in silence to a driver that shows nothing.
  const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
  const bool unseen = (driver == "offscreen" || driver == "dummy") && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
  if (!started || (unseen && display == Window::Display::Screen)) {
    throw std::runtime_error(say(Msg::NoDisplay));
  }
}

// Smaller than asked for where the screen is.
Size fittingScreen(Size size) {
  SDL_Rect screen{};
  if (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen" || SDL_GetDisplayUsableBounds(0, &screen) != 0)
    return size;
  return {std::min(size.width, screen.w), std::min(size.height, screen.h)};
}

}  // namespace

Window::Window(Size size, Display display) {
  try {
    open(size, display);
  } catch (...) {
    close();
    throw;
  }
}

Window::~Window() { close(); }

void Window::open(Size size, Display display) {
  startVideo(display);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  size = fittingScreen(size);
  const Uint32 visibility = display == Display::None ? SDL_WINDOW_HIDDEN : SDL_WINDOW_ALLOW_HIGHDPI;
  handle_ = SDL_CreateWindow(say(Msg::ProductName).c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                             size.height, SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | visibility);
  context_ = handle_ == nullptr ? nullptr : SDL_GL_CreateContext(handle_);
  if (context_ == nullptr) {
    throw std::runtime_error(say(Msg::NoOpenGl, with<"cause">(SDL_GetError())));
  }
  SDL_SetWindowMinimumSize(handle_, kSmallestWindow.width, kSmallestWindow.height);
  SDL_GL_SetSwapInterval(1);
  shapes_ = std::make_unique<ShapeRenderer>();
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplSDL2_InitForOpenGL(handle_, context_);
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual);
  ImGui_ImplOpenGL3_Init("#version 330 core");
  fonts_ = std::make_unique<Fonts>();
}

void Window::close() {
  if (ImGui::GetCurrentContext() != nullptr) {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
  }
  if (context_ != nullptr) SDL_GL_DeleteContext(context_);
  if (handle_ != nullptr) SDL_DestroyWindow(handle_);
  SDL_Quit();
}

Size Window::size() const {
  Size size;
  SDL_GetWindowSize(handle_, &size.width, &size.height);
  return size;
}

void Window::setTitle(const std::string& title) {
  if (title != title_) SDL_SetWindowTitle(handle_, (title_ = title).c_str());
}

void Window::setFullScreen(bool on) {
  if (on == fullScreen_) return;
  fullScreen_ = on;
  SDL_SetWindowFullscreen(handle_, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  (on ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

void Window::beginFrame(double seconds, std::optional<Size> size) {
  fonts_->loadWanted();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  ImGuiIO& io = ImGui::GetIO();
  io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));
  if (size) {
    io.DisplaySize = {toFloat(size->width), toFloat(size->height)};
    io.DisplayFramebufferScale = {1, 1};
  }
  shapes_->clear();
  shapes_->setTarget({}, io.DisplayFramebufferScale.x);
  ImGui::NewFrame();
}

void Window::endFrame() { ImGui::Render(); }

Scene Window::makeScene(const Theme& theme, float scale) {
  return {theme, [this, scale](std::string_view text, Font font, float size) {
            return fonts_->widthOf(text, font, size * scale) / scale;
          }};
}

void Window::draw(ImDrawList& list, const Scene& scene, float scale) {
  shapes_->add(list, scene.shapes(), scale);
  for (const Text& text : scene.texts()) fonts_->draw(list, text, scale);
}

void Window::drawInto(ImDrawData& data, Color background) {
  shapes_->setTarget({data.DisplayPos.x, data.DisplayPos.y, data.DisplaySize.x, data.DisplaySize.y},
                     data.FramebufferScale.x);
  CURLING_GL(glClearColor)(toFloat(background.r) / 255, toFloat(background.g) / 255, toFloat(background.b) / 255, 1);
  CURLING_GL(glClear)(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(&data);
}

void Window::present(Color background) {
  drawInto(*ImGui::GetDrawData(), background);
  SDL_GL_SwapWindow(handle_);
}

Image Window::capture(Color background) { return rasterize(*ImGui::GetDrawData(), background); }

Image Window::render(const Scene& scene, Size size, float scale, Color background) {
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
  const Size size{static_cast<int>(std::lround(data.DisplaySize.x * density)),
                  static_cast<int>(std::lround(data.DisplaySize.y * density))};
  Image image{size, std::vector<Color>(size.area())};
  const Size tile{std::min(size.width, kTileSide), std::min(size.height, kTileSide)};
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
        std::copy_n(&pixels[tile.indexOf({tile.height - 1 - row, 0})], std::min(tile.width, size.width - left),
                    &image.pixels[size.indexOf({top + row, left})]);
      }
    }
  }
  CURLING_GL(glBindFramebuffer)(GL_FRAMEBUFFER, 0);
  CURLING_GL(glDeleteFramebuffers)(1, &framebuffer);
  CURLING_GL(glDeleteRenderbuffers)(1, &storage);
  return image;
}

}  // namespace curling
