#include <SDL.h>
#include <fmt/format.h>
#include <imgui.h>
#include <imgui_impl_sdl2.h>

#include <clocale>
#include <cmath>
#include <csignal>
#include <stdexcept>

#include "general/drawing/geometry.h"
#include "general/gfx/backend.h"
#include "general/gfx/desktop.h"
#include "general/language/catalog.h"
#include "general/platform/files.h"

namespace curling {
namespace {

using SdlText = std::unique_ptr<char, decltype(&SDL_free)>;

constexpr PixelSize kSmallestWindow{720, 405};
// This is left round a centred window for its frame and title bar, whose size is not known until it is shown.
constexpr PixelSize kRoomForFrame{16, 80};

void startVideo(Display display) {
  std::setlocale(LC_CTYPE, "");  // Under X11, a title outside ASCII is dropped in the C locale.
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_APP_NAME, say(Msg::ProductName).c_str());
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  // With SDL's own 32 pixels, a quick click on a menu and then on its first item would be a double click.
  SDL_SetHint(SDL_HINT_MOUSE_DOUBLE_CLICK_RADIUS, "6");
  prepareDesktop(display);
  bool started = false;
  hidingInputMethod([&] { started = SDL_Init(SDL_INIT_VIDEO) == 0; });
  // SDL turns these into a request to close. They must end an export, or a window whose work the recovery copy keeps.
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, SIG_DFL);
  // With no display, SDL falls back in silence to a driver that shows nothing.
  const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
  const bool unseen = (driver == "offscreen" || driver == "dummy") && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
  if (!started || (unseen && display == Display::Screen)) throw std::runtime_error(say(Msg::NoDisplay));
}

// The x11 and windows drivers give a window's size in pixels. The others give it in points, and scale by themselves.
float scaleOfDisplay(int index) {
  constexpr float kUsualDotsPerInch = 96;
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  float dots = 0;
  if ((driver != "x11" && driver != "windows") || SDL_GetDisplayDPI(index, &dots, nullptr, nullptr) != 0) return 1;
  return std::clamp(dots / kUsualDotsPerInch, 1.0F, 4.0F);
}

PixelSize timesScale(PixelSize size, float scale) {
  return {static_cast<int>(std::lround(toFloat(size.width) * scale)),
          static_cast<int>(std::lround(toFloat(size.height) * scale))};
}

// The result is smaller than the size that was asked for if the screen is too small.
PixelSize fittingScreen(PixelSize points) {
  SDL_Rect screen{};
  if (std::string_view(SDL_GetCurrentVideoDriver()) == "offscreen" || SDL_GetDisplayUsableBounds(0, &screen) != 0)
    return points;
  const PixelSize size = timesScale(points, scaleOfDisplay(0));
  const PixelSize frame = timesScale(kRoomForFrame, scaleOfDisplay(0));
  return {std::min(size.width, screen.w - frame.width), std::min(size.height, screen.h - frame.height)};
}

}  // namespace

Backend::Backend(PixelSize size, Display display) {
  try {
    open(size, display);
  } catch (...) {
    close();
    throw;
  }
}

Backend::~Backend() { close(); }

void Backend::open(PixelSize size, Display display) {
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
  if (context_ == nullptr) throw std::runtime_error(withoutOpenGl(SDL_GetError()));
  SDL_SetWindowMinimumSize(handle_, kSmallestWindow.width, kSmallestWindow.height);
  SDL_GL_SetSwapInterval(1);
  typing_.emplace(handle_);
}

void Backend::close() {
  typing_.reset();
  if (context_ != nullptr) SDL_GL_DeleteContext(context_);
  if (handle_ != nullptr) SDL_DestroyWindow(handle_);
  SDL_Quit();
}

void* Backend::glFunction(const char* name) { return SDL_GL_GetProcAddress(name); }
const char* Backend::shaderVersion() { return "#version 330 core"; }

void Backend::attachImGui() {
  ImGui_ImplSDL2_InitForOpenGL(handle_, context_);
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual);
}

void Backend::detachImGui() { ImGui_ImplSDL2_Shutdown(); }
void Backend::beginFrame() { ImGui_ImplSDL2_NewFrame(); }
void Backend::swap() { SDL_GL_SwapWindow(handle_); }

Surface Backend::surface() const {
  Surface surface{.scale = scaleOfDisplay(SDL_GetWindowDisplayIndex(handle_))};
  SDL_GetWindowSize(handle_, &surface.size.width, &surface.size.height);
  return surface;
}

std::optional<PixelSize> Backend::chosenSize() const {
  if ((SDL_GetWindowFlags(handle_) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) != 0) return std::nullopt;
  const Surface now = surface();
  return timesScale(now.size, 1 / now.scale);
}

void Backend::setTitle(const std::string& title) { SDL_SetWindowTitle(handle_, title.c_str()); }

void Backend::setFullScreen(bool on) {
  SDL_SetWindowFullscreen(handle_, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  if (on) {
    SDL_DisableScreenSaver();
  } else {
    SDL_EnableScreenSaver();
  }
}

std::optional<SDL_Event> Backend::nextEvent() { return typing_.value().nextEvent(); }
void Backend::allowTyping(bool on) { typing_.value().allow(on); }
SDL_Keycode Backend::symbolAt(SDL_Scancode place) { return SDL_GetKeyFromScancode(place); }

std::string Backend::takeDropped(const SDL_Event& drop) { return SdlText(drop.drop.file, SDL_free).get(); }
void Backend::giveToImGui(const SDL_Event& event) { ImGui_ImplSDL2_ProcessEvent(&event); }

void Backend::wake() {
  SDL_Event event;
  SDL_zero(event);
  event.type = SDL_USEREVENT;
  SDL_PushEvent(&event);
}

bool Backend::waitForEvent(double seconds) {
  return SDL_WaitEventTimeout(nullptr, static_cast<int>(1000 * seconds) + 1) != 0;
}

std::optional<std::string> Backend::copy(const std::string& text) {
  return SDL_SetClipboardText(text.c_str()) == 0 ? std::nullopt : std::optional<std::string>(SDL_GetError());
}

std::optional<std::string> Backend::paste() {
  const SdlText text(SDL_GetClipboardText(), SDL_free);
  return text ? text.get() : "";
}

// Windows takes a path as it is, but macOS needs a URL.
bool Backend::openInBrowser(const std::filesystem::path& page) {
  if (page.has_root_name()) return SDL_OpenURL(utf8Of(page).c_str()) == 0;
  std::string address = "file://";
  for (const unsigned char byte : utf8Of(page)) {
    const bool isPlain = std::isalnum(byte) != 0 || byte == '/' || byte == '.' || byte == '-';
    address += isPlain ? std::string(1, static_cast<char>(byte)) : fmt::format("%{:02X}", byte);
  }
  return SDL_OpenURL(address.c_str()) == 0;
}

}  // namespace curling
