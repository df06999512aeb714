// input_method_posix.cpp talks to X11's input method without SDL, and desktop_windows.cpp has stubs. On X11, SDL has
// room for 63 bytes of a commit. A longer one is lost, and blocks all that follow it.
#pragma once

#include <SDL_rect.h>
#include <SDL_video.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace curling {

class InputMethod {
 public:
  enum class Stage : std::uint8_t { Composing, Committed };
  // A Report is called while SDL gathers its events.
  using Report = std::function<void(Stage, std::string)>;

  InputMethod() = default;
  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;
  virtual ~InputMethod() = default;

  // The input method takes keys only while there is a caret, and puts its candidates under the caret.
  virtual void aim(std::optional<SDL_Rect> caret) = 0;
};

void hidingInputMethod(const std::function<void()>& startSdl);
// This returns null if there is no input method, or if it is left to SDL.
std::unique_ptr<InputMethod> connectInputMethod(SDL_Window* window, const InputMethod::Report& report);

}  // namespace curling
