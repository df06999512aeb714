// Typed text on a desktop. Text input is on only while a field has the keyboard, since an input method takes every key
// for as long as it is on.
#pragma once

#include <SDL_events.h>

#include <deque>
#include <optional>
#include <string>

namespace curling {

class Typing {
 public:
  // Once SDL has its window.
  Typing();
  static void allow(bool on);

  // SDL's next event, with each text whole, in as many events as it needs.
  std::optional<SDL_Event> nextEvent();
  // What an input method is composing.
  const std::string& composition() const { return composition_; }

 private:
  void add(std::string_view text, Uint32 window);

  std::deque<SDL_Event> waiting_;
  std::string composition_;
};

}  // namespace curling
