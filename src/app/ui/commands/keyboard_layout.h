// Which key stands for each sign and digit of the shortcuts, on a keyboard that needs Shift or AltGr for some of them.
#pragma once

#include <SDL_keyboard.h>

#include <functional>
#include <map>
#include <string>

namespace curling {

class KeyboardLayout {
 public:
  // What the key in this place types by itself; 0 if nothing, or if that is not known.
  using SymbolAt = std::function<SDL_Keycode(SDL_Scancode)>;

  // A sign is on the key that types it. If there is none it has its place on an American keyboard, or the nearest that
  // is free. Digits keep their places, and so do letters on a keyboard of another alphabet.
  explicit KeyboardLayout(const SymbolAt& symbolAt);

  // The key of a shortcut, as the commands name it.
  SDL_Keycode keyOf(const SDL_Keysym& pressed) const;
  // What is written on the key for this letter, digit or sign.
  std::string labelOf(SDL_Keycode key) const;

 private:
  std::map<SDL_Scancode, SDL_Keycode> keys_;
  std::map<SDL_Keycode, SDL_Keycode> labels_;
};

}  // namespace curling
