// A Backend is a window with an OpenGL context: SDL's (backend_native.cpp) or a page's canvas (backend_web.cpp). Both
// use SDL's events.
#pragma once

#include <SDL_events.h>

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "general/base/pixel_size.h"
#include "general/gfx/typing.h"

namespace curling {

enum class Display : std::uint8_t { Screen, None };

// A Surface is what the interface is laid out for.
struct Surface {
  enum class Kind : std::uint8_t {
    Desk,   // This is a window, in which the layout keeps its shape and shrinks.
    Page,   // This is a page of any shape that is used with a mouse.
    Touch,  // This is a page of any shape that is used with fingers.
  };

  PixelSize size;   // The size is in ImGui's units.
  float scale = 1;  // The display asks for this many of those units per point.
  Kind kind = Kind::Desk;
};

class Backend {
 public:
  // The size is in points. On failure this throws a std::runtime_error that says what is missing and what to do.
  Backend(PixelSize size, Display display);
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  ~Backend();

  static void* glFunction(const char* name);
  static const char* shaderVersion();
  // ImGui stays attached for as long as its context lives.
  void attachImGui();
  void detachImGui();
  void beginFrame();
  void swap();

  Surface surface() const;
  // The size is in points. There is no result if the window fills the screen or the user cannot choose its size.
  std::optional<PixelSize> chosenSize() const;
  void setTitle(const std::string& title);
  void setFullScreen(bool on);

  std::optional<SDL_Event> nextEvent();
  // Typing is allowed while a field has the keyboard. In a browser, the browser's own field does all this.
  void allowTyping(bool on);
  std::string composition() const { return typing_ ? typing_->composition() : ""; }
  // This returns what the key in this place types by itself. It is 0 in a browser, which sends each sign as itself.
  static SDL_Keycode symbolAt(SDL_Scancode place);
  // This returns the path of a dropped file. Every drop must be given to this, once.
  static std::string takeDropped(const SDL_Event& drop);
  static void giveToImGui(const SDL_Event& event);
  // Any thread may call this.
  static void wake();
  // This returns whether an event came.
  static bool waitForEvent(double seconds);

  // This returns the reason if the copy failed.
  static std::optional<std::string> copy(const std::string& text);
  // There is no result in a browser, where the text comes later, once the user has allowed it.
  static std::optional<std::string> paste();

  // This opens the file in the user's browser, and returns whether it could. A page cannot do this.
  static bool openInBrowser(const std::filesystem::path& page);

  SDL_Window* handle() const { return handle_; }  // The handle is null in a browser.

 private:
  void open(PixelSize size, Display display);
  void close();

  SDL_Window* handle_ = nullptr;
  void* context_ = nullptr;
  std::optional<Typing> typing_;
};

}  // namespace curling
