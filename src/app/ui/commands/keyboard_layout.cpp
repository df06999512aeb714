#include "app/ui/commands/keyboard_layout.h"

#include <algorithm>
#include <array>

#include "general/language/characters.h"

namespace curling {
namespace {

struct SignKey {
  SDL_Keycode sign;
  SDL_Scancode american;
};
constexpr auto kSigns = std::to_array<SignKey>({{SDLK_MINUS, SDL_SCANCODE_MINUS},
                                                {SDLK_EQUALS, SDL_SCANCODE_EQUALS},
                                                {SDLK_COMMA, SDL_SCANCODE_COMMA},
                                                {SDLK_PERIOD, SDL_SCANCODE_PERIOD},
                                                {SDLK_LEFTBRACKET, SDL_SCANCODE_LEFTBRACKET},
                                                {SDLK_RIGHTBRACKET, SDL_SCANCODE_RIGHTBRACKET},
                                                {SDLK_SLASH, SDL_SCANCODE_SLASH}});
// The places that no shortcut uses on an American keyboard come first.
constexpr std::array kSignPlaces{SDL_SCANCODE_BACKSLASH,    SDL_SCANCODE_APOSTROPHE, SDL_SCANCODE_SEMICOLON,
                                 SDL_SCANCODE_MINUS,        SDL_SCANCODE_EQUALS,     SDL_SCANCODE_LEFTBRACKET,
                                 SDL_SCANCODE_RIGHTBRACKET, SDL_SCANCODE_COMMA,      SDL_SCANCODE_PERIOD,
                                 SDL_SCANCODE_SLASH,        SDL_SCANCODE_GRAVE,      SDL_SCANCODE_NONUSBACKSLASH};

bool isLetter(SDL_Keycode symbol) { return symbol >= 'a' && symbol <= 'z'; }

}  // namespace

KeyboardLayout::KeyboardLayout(const SymbolAt& symbolAt) {
  const auto assign = [&](SDL_Scancode place, SDL_Keycode key) {
    if (labels_.contains(key) || !keys_.try_emplace(place, key).second) return;
    labels_[key] = symbolAt(place);
  };
  for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_SLASH; ++code) {
    const auto place = static_cast<SDL_Scancode>(code);
    const SDL_Keycode symbol = symbolAt(place) == SDLK_PLUS ? SDLK_EQUALS : symbolAt(place);
    if (isLetter(symbol) || std::ranges::count(kSigns, symbol, &SignKey::sign) > 0) assign(place, symbol);
  }
  for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_Z; ++code) {
    if (symbolAt(static_cast<SDL_Scancode>(code)) > '~')
      assign(static_cast<SDL_Scancode>(code), 'a' + code - SDL_SCANCODE_A);
  }
  for (int code = SDL_SCANCODE_1; code <= SDL_SCANCODE_0; ++code)
    keys_.try_emplace(static_cast<SDL_Scancode>(code), '0' + (code - SDL_SCANCODE_1 + 1) % 10);
  const auto isLabelled = [&](SDL_Scancode place) {
    return symbolAt(place) > ' ' && (symbolAt(place) & SDLK_SCANCODE_MASK) == 0;
  };
  for (const auto& [sign, place] : kSigns) {
    if (isLabelled(place)) assign(place, sign);
  }
  for (const SignKey& each : kSigns) {
    for (const SDL_Scancode place : kSignPlaces) {
      if (isLabelled(place)) assign(place, each.sign);
    }
  }
}

SDL_Keycode KeyboardLayout::keyOf(const SDL_Keysym& pressed) const {
  const auto found = keys_.find(pressed.scancode);
  return found == keys_.end() ? pressed.sym : found->second;
}

std::string KeyboardLayout::labelOf(SDL_Keycode key) const {
  const auto found = labels_.find(key);
  const SDL_Keycode symbol = found == labels_.end() ? key : found->second;
  // In Latin-1 and Cyrillic, as in ASCII, the code of a capital is 32 less than that of its small letter.
  const bool small =
      isLetter(symbol) || (symbol >= 0xE0 && symbol <= 0xFE && symbol != 0xF7) || (symbol >= 0x430 && symbol <= 0x44F);
  std::string label;
  appendUtf8(label, symbol - (small ? 'a' - 'A' : 0));
  return label;
}

}  // namespace curling
