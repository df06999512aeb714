// Typing handles typed text on a desktop. Text input is on only while a field has the keyboard, because an input method
// takes every key for as long as it is on.
#pragma once

#include <SDL_events.h>

#include <deque>

#include "general/gfx/input_method.h"

namespace curling {

class Typing {
 public:
  explicit Typing(SDL_Window* window);
  void allow(bool on);

  // This returns SDL's next event. Each text arrives whole, in as many events as it needs.
  std::optional<SDL_Event> nextEvent();
  // This returns the text that an input method is composing.
  const std::string& composition() const { return composition_; }

 private:
  void take(const SDL_Event& event);
  void add(std::string_view text);

  Uint32 window_;
  std::deque<std::string> commits_;  // A user event that points here holds the place of each among SDL's events.
  std::deque<SDL_Event> waiting_;
  std::string composition_;
  std::unique_ptr<InputMethod> inputMethod_;
};

}  // namespace curling
