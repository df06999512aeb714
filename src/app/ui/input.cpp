#include "app/ui/input.h"

#include <imgui.h>

#include "general/platform/files.h"

namespace curling {
namespace {

Shortcut shortcutOf(const SDL_Keysym& symbol, const KeyboardLayout& layout) {
  Shortcut shortcut{layout.keyOf(symbol), (symbol.mod & (KMOD_CTRL | KMOD_GUI)) != 0, (symbol.mod & KMOD_SHIFT) != 0,
                    (symbol.mod & KMOD_LALT) != 0};
  if (symbol.sym == SDLK_KP_ENTER) shortcut.key = SDLK_RETURN;
  if (symbol.sym == SDLK_KP_MINUS) shortcut.key = SDLK_MINUS;
  if (symbol.sym == SDLK_KP_PLUS || symbol.sym == SDLK_PLUS) shortcut.key = SDLK_EQUALS;
  // Shift is ignored because "+" needs it, and because a presentation remote sends Shift+F5.
  if (shortcut.key == SDLK_EQUALS || shortcut.key == SDLK_F5) shortcut.shift = false;
  return shortcut;
}

bool isOneOf(int key, std::initializer_list<int> keys) { return std::ranges::count(keys, key) > 0; }
// The panels change after the frame that takes a click, and the controls show that after one more.
constexpr int kFramesToShowAClick = 2;

bool isRepeatedClick(const SDL_Event& event) { return event.type == SDL_MOUSEBUTTONDOWN && event.button.clicks > 1; }

bool isShift(int key) { return isOneOf(key, {SDLK_LSHIFT, SDLK_RSHIFT}); }
bool isModifier(int key) {
  return isShift(key) || isOneOf(key, {SDLK_LCTRL, SDLK_RCTRL, SDLK_LALT, SDLK_RALT, SDLK_LGUI, SDLK_RGUI});
}

}  // namespace

// What a key does depends on where the focus is, so a key waits until ImGui has acted on all earlier input. Shortcuts
// never reach ImGui, so any number of them can run in one frame.
bool Input::mustWait(const SDL_Event& event) const {
  if (gui_.inserting()) return true;
  if (isRepeatedClick(event)) return calmFrames_ < kFramesToShowAClick || Gui::hasInput();
  if (event.type == SDL_TEXTINPUT && Gui::needsInserting(event.text.text))
    return !gui_.settled() || dialogs_.changing();
  if (event.type == SDL_TEXTINPUT) return !keyTaken_ && !Gui::typing() && (!gui_.settled() || dialogs_.changing());
  // ImGui sees a chord only if its Ctrl is still down at the end of the frame.
  if (event.type == SDL_KEYUP) return isModifier(event.key.keysym.sym) && !gui_.settled();
  const bool acts = event.type == SDL_KEYDOWN || event.type == SDL_QUIT || event.type == SDL_DROPFILE;
  return (acts && !gui_.settled()) || ((acts || event.type == SDL_MOUSEBUTTONDOWN) && dialogs_.changing());
}

bool Input::dispatch() {
  while (const std::optional<SDL_Event> event = backend_.nextEvent()) post(*event);
  gui_.showComposition(backend_.composition());
  calmFrames_ = gui_.settled() && !dialogs_.changing() ? std::min(calmFrames_ + 1, kFramesToShowAClick) : 0;
  const bool any = waiting();
  for (; waiting() && !mustWait(queue_.front()); queue_.pop_front()) handle(queue_.front());
  return any;
}

bool Input::isStrayClick(const SDL_Event& press) {
  ClickTargets now{gui_.controls(), dialogs_.serial()};
  if (isRepeatedClick(press)) return !hasSameTargetAt(gui_.mouse(), atFirstClick_, now);
  atFirstClick_ = std::move(now);
  return false;
}

void Input::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
    case SDL_MOUSEWHEEL:
      gui_.notePointer(true);
      break;
    case SDL_MOUSEBUTTONUP:
      calmFrames_ = 0;
      if (std::exchange(droppedPress_, false)) return;
      break;
    case SDL_MOUSEBUTTONDOWN:
      droppedPress_ = isStrayClick(event);
      if (droppedPress_) return;
      gui_.notePointer(false);
      Gui::dropFocus();
      keyTaken_ = false;
      break;
    case SDL_KEYDOWN:
      gui_.notePointer(false);
      keyTaken_ = takeKey(event.key);
      if (keyTaken_) return afterCommand_();
      break;
    case SDL_KEYUP:
      keyTaken_ = false;
      if (isShift(event.key.keysym.sym) && workspace_.painting() && !ImGui::IsAnyMouseDown())
        workspace_.finishGesture();
      break;
    case SDL_TEXTINPUT:
      if (keyTaken_) return;
      if (Gui::needsInserting(event.text.text)) return gui_.insert(event.text.text);
      break;
    case SDL_KEYMAPCHANGED:
      commands_.setLayout(KeyboardLayout(Backend::symbolAt));
      break;
    case SDL_QUIT:
      workspace_.flushRecovery();  // At logout, nobody may be there to answer.
      return dialogs_.afterClosingAll([this] { files_.quit(); });
    case SDL_DROPFILE:
      return dialogs_.afterClosingAll(
          [this, path = pathFromUtf8(Backend::takeDropped(event))] { files_.openPath(path); });
    case SDL_DROPTEXT:
      Backend::takeDropped(event);
      return;
    default:
      break;
  }
  Backend::giveToImGui(event);
}

// A drawing gets its keys only through commands, and only a control that scrolls uses the paging keys.
bool Input::focusUses(Shortcut shortcut) const {
  const Control* const focus = gui_.focus();
  if (focus == nullptr || focus->role == Role::Drawing || shortcut.ctrl || shortcut.alt) return false;
  if (isOneOf(shortcut.key, {SDLK_RETURN, SDLK_SPACE})) return focus->takesPress();
  if (isOneOf(shortcut.key, {SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_HOME, SDLK_END})) return focus->is(ControlState::Scrolls);
  return !shortcut.shift && isOneOf(shortcut.key, {SDLK_LEFT, SDLK_UP, SDLK_RIGHT, SDLK_DOWN});
}

bool Input::takeKey(const SDL_KeyboardEvent& event) {
  if ((event.keysym.mod & KMOD_GUI) != 0 && event.keysym.sym == SDLK_m) return true;  // A Mac minimises the window.
  const Shortcut shortcut = shortcutOf(event.keysym, commands_.layout());
  const bool escape = shortcut.key == SDLK_ESCAPE;
  if (!dialogs_.empty()) {
    if (escape && event.repeat == 0) dialogs_.cancelTop();
    return escape;
  }
  if (isModifier(shortcut.key) || shortcut.key == SDLK_TAB) return false;
  if (Gui::popupOpen()) {
    if (shortcut.key == SDLK_F10) Gui::closePopups();
    return shortcut.key == SDLK_F10;
  }
  const Command* const command = commands_.forShortcut(shortcut);
  // ImGui's own Esc would throw away what was typed.
  if (escape && (Gui::typing() || gui_.focus() != nullptr)) {
    Gui::leaveField();
    Gui::dropFocus();
    return true;
  }
  if (Gui::typing()) {
    const bool worksInField =
        command != nullptr &&
        (command->group == Msg::FileMenu || command->name == Msg::OpenMenus || command->name == Msg::RunProgram);
    if (!worksInField) return false;
  } else if (focusUses(shortcut)) {
    return false;
  }
  if (command != nullptr && (event.repeat == 0 || (!command->checked && command->name != Msg::PlayOrPause)))
    command->run();
  return true;
}

}  // namespace curling
