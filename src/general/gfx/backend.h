// A window with an OpenGL context: SDL's (backend_native.cpp) or a page's canvas (backend_web.cpp). Both speak in SDL's
// events.
#pragma once

#include <SDL_events.h>

#include <memory>
#include <optional>
#include <string>

#include "general/base/pixel_size.h"
#include "general/gfx/typing.h"

namespace curling {

enum class Display : std::uint8_t { Screen, None };

// What the interface is laid out for.
struct Surface {
  enum class Kind : std::uint8_t {
    Desk,   // A window, which keeps its shape and shrinks.
    Page,   // Of any shape, with a mouse.
    Touch,  // Of any shape, for fingers.
  };

  PixelSize size;   // In ImGui's units.
  float scale = 1;  // Those units to a point, as the display asks.
  Kind kind = Kind::Desk;
};

class Backend {
 public:
  // The size is in points. Throws std::runtime_error that says what is missing and what to do.
  Backend(PixelSize size, Display display);
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  ~Backend();

  static void* glFunction(const char* name);
  static const char* shaderVersion();
  // For as long as ImGui's context lives.
  void attachImGui();
  void detachImGui();
  void beginFrame();
  void swap();

  Surface surface() const;
  // In points, unless it fills the screen or is not the user's to choose.
  std::optional<PixelSize> chosenSize() const;
  void setTitle(const std::string& title);
  void setFullScreen(bool on);

  std::optional<SDL_Event> nextEvent();
  // While a field has the keyboard. In a browser, its own field does all this.
  void allowTyping(bool on);
  std::string composition() const { return typing_ ? typing_->composition() : ""; }
  // What the key in this place types by itself; 0 in a browser, which sends each sign as itself.
  static SDL_Keycode symbolAt(SDL_Scancode place);
  // The path that a file's drop carries. Every drop must be given to this, once.
  static std::string takeDropped(const SDL_Event& drop);
  static void giveToImGui(const SDL_Event& event);
  // From any thread.
  static void wake();
  // Whether an event came.
  static bool waitForEvent(double seconds);

  // Why it failed, if it did.
  static std::optional<std::string> copy(const std::string& text);
  // Nothing where the text comes later, once the user has allowed it.
  static std::optional<std::string> paste();

  SDL_Window* handle() const { return handle_; }  // Null in a browser.

 private:
  void open(PixelSize size, Display display);
  void close();

  SDL_Window* handle_ = nullptr;
  void* context_ = nullptr;
  std::optional<Typing> typing_;
};

}  // namespace curling
