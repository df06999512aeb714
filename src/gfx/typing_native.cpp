#include "gfx/typing.h"

#include <SDL.h>

#include "gfx/whole_text.h"
#include "text/characters.h"

namespace curling {

Typing::Typing() {
  SDL_StopTextInput();
  watchTypedTexts();
}

void Typing::allow(bool on) {
  if (on != (SDL_IsTextInputActive() == SDL_TRUE)) on ? SDL_StartTextInput() : SDL_StopTextInput();
}

void Typing::add(std::string_view text, Uint32 window) {
  while (!text.empty()) {
    const std::string_view before = text;
    takeCharacter(text);
    SDL_Event& event = waiting_.emplace_back();
    event.text = {.type = SDL_TEXTINPUT, .windowID = window};
    before.copy(static_cast<char*>(event.text.text), before.size() - text.size());
  }
}

std::optional<SDL_Event> Typing::nextEvent() {
  SDL_Event event;
  if (waiting_.empty() && SDL_PollEvent(&event) != 0) {
    const bool typing = SDL_IsTextInputActive() == SDL_TRUE;
    if (event.type == SDL_TEXTEDITING) composition_ = static_cast<const char*>(event.edit.text);
    if (event.type == SDL_TEXTEDITING_EXT) {
      composition_ = event.editExt.text;
      SDL_free(event.editExt.text);
    }
    if (event.type == SDL_TEXTINPUT || !typing) composition_.clear();
    if (event.type == SDL_TEXTINPUT) {
      add(wholeTypedText(static_cast<const char*>(event.text.text)), event.text.windowID);
    } else {
      waiting_.push_back(event);
    }
    // A quick typist's first keys come before the field that they are meant for.
    const SDL_Keysym& key = event.key.keysym;
    if (event.type == SDL_KEYDOWN && !typing && key.sym >= ' ' && key.sym <= '~' &&
        (key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE)) == 0) {
      const bool letter = key.sym >= 'a' && key.sym <= 'z';
      const bool shifted = ((key.mod & KMOD_SHIFT) != 0) != (letter && (key.mod & KMOD_CAPS) != 0);
      if (letter || !shifted)
        add(std::string(1, static_cast<char>(shifted ? key.sym - 'a' + 'A' : key.sym)), event.key.windowID);
    }
  }
  if (waiting_.empty()) return std::nullopt;
  event = waiting_.front();
  waiting_.pop_front();
  return event;
}

}  // namespace curling
