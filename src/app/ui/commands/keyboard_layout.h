// A KeyboardLayout finds a key for each sign and digit of the shortcuts, even if typing it needs Shift or AltGr.
#pragma once

#include <SDL_keyboard.h>

#include <functional>
#include <map>
#include <string>

namespace curling {

class KeyboardLayout {
 public:
  // This returns what the key in this place types with no modifier, or 0 if it types nothing or that is not known.
  using SymbolAt = std::function<SDL_Keycode(SDL_Scancode)>;

  // A sign goes on the key that types it. If no key does, it goes where an American keyboard has it, or else on a free
  // key nearby. Digits keep their American places, and so do letters on a keyboard of another alphabet.
  explicit KeyboardLayout(const SymbolAt& symbolAt);

  // This returns the keycode by which the commands know the pressed key.
  SDL_Keycode keyOf(const SDL_Keysym& pressed) const;
  // This returns what is written on the key for this letter, digit or sign.
  std::string labelOf(SDL_Keycode key) const;

 private:
  std::map<SDL_Scancode, SDL_Keycode> keys_;
  std::map<SDL_Keycode, SDL_Keycode> labels_;
};

}  // namespace curling
