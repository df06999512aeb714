#include "general/gfx/typing.h"

#include <SDL.h>

#include "general/gfx/backend.h"
#include "general/gfx/imgui_versions.h"
#include "general/gfx/whole_text.h"
#include "general/language/characters.h"

namespace curling {
namespace {

// This returns what a key types while SDL's text input is off, or an empty text if that is not obvious.
std::string plainTextOf(const SDL_Keysym& key) {
  if (key.sym < ' ' || key.sym > '~' || (key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE)) != 0) return "";
  const bool letter = key.sym >= 'a' && key.sym <= 'z';
  const bool shifted = ((key.mod & KMOD_SHIFT) != 0) != (letter && (key.mod & KMOD_CAPS) != 0);
  if (shifted && !letter) return "";
  return {static_cast<char>(shifted ? key.sym - 'a' + 'A' : key.sym)};
}

}  // namespace

Typing::Typing(SDL_Window* window) : window_(SDL_GetWindowID(window)) {
  SDL_StopTextInput();
  watchTypedTexts();
  inputMethod_ = connectInputMethod(window, [this](InputMethod::Stage stage, std::string text) {
    if (stage == InputMethod::Stage::Composing) {
      composition_ = std::move(text);
      return Backend::wake();
    }
    commits_.push_back(std::move(text));
    SDL_Event event{.user = {.type = SDL_USEREVENT, .data1 = &commits_}};
    SDL_PushEvent(&event);
  });
}

void Typing::allow(bool on) {
  const bool wasOn = SDL_IsTextInputActive() == SDL_TRUE;
  if (on && !wasOn) SDL_StartTextInput();
  if (!on && wasOn) SDL_StopTextInput();
  if (!on) composition_.clear();
  const ImGuiPlatformImeData& field = ImGui::GetCurrentContext()->PlatformImeData;
  const SDL_Rect caret{static_cast<int>(field.InputPos.x), static_cast<int>(field.InputPos.y), 1,
                       static_cast<int>(field.InputLineHeight)};
  if (inputMethod_) inputMethod_->aim(on ? std::optional(caret) : std::nullopt);
}

void Typing::add(std::string_view text) {
  while (!text.empty()) {
    const std::string_view before = text;
    takeCharacter(text);
    SDL_Event& event = waiting_.emplace_back();
    event.text = {.type = SDL_TEXTINPUT, .windowID = window_};
    before.copy(static_cast<char*>(event.text.text), before.size() - text.size());
  }
}

void Typing::take(const SDL_Event& event) {
  if (event.type == SDL_TEXTINPUT) {
    composition_.clear();
    return add(wholeTypedText(static_cast<const char*>(event.text.text)));
  }
  waiting_.push_back(event);
  if (event.type == SDL_TEXTEDITING) composition_ = static_cast<const char*>(event.edit.text);
  if (event.type == SDL_TEXTEDITING_EXT) {
    composition_ = event.editExt.text;
    SDL_free(event.editExt.text);
  }
  if (event.type == SDL_USEREVENT && event.user.data1 == &commits_) {
    add(commits_.front());
    commits_.pop_front();
  }
  // A quick typist's first keys come before the field that they are meant for.
  if (event.type == SDL_KEYDOWN && SDL_IsTextInputActive() == SDL_FALSE) add(plainTextOf(event.key.keysym));
}

std::optional<SDL_Event> Typing::nextEvent() {
  SDL_Event event;
  while (waiting_.empty() && SDL_PollEvent(&event) != 0) take(event);
  if (waiting_.empty()) return std::nullopt;
  event = waiting_.front();
  waiting_.pop_front();
  return event;
}

}  // namespace curling
