#include "ui/commands.h"

#include <SDL_keyboard.h>

namespace curling {
namespace {

std::string keyName(int key) {
  switch (key) {
    case SDLK_LEFT:
      return "←";
    case SDLK_UP:
      return "↑";
    case SDLK_RIGHT:
      return "→";
    case SDLK_DOWN:
      return "↓";
    case SDLK_RETURN:
      return "Enter";
    case SDLK_ESCAPE:
      return "Esc";
    case SDLK_PAGEUP:
      return "PgUp";
    case SDLK_PAGEDOWN:
      return "PgDn";
    default:
      return SDL_GetKeyName(key);
  }
}

float widthFor(const Ui& ui, std::string_view label, const ButtonStyle& style) {
  return style.icon == Icon::None ? ui.gui.buttonWidth(label) : sizes::kControl + 2;
}

}  // namespace

Screen screenOf(const Workspace& workspace) {
  return workspace.presenting() ? Screen::Present : static_cast<Screen>(workspace.mode());
}

std::string Command::keysText() const {
  std::string text;
  for (const Shortcut& shortcut : keys) {
    text.append(text.empty() ? "" : "  or  ").append(shortcut.ctrl ? "Ctrl+" : "").append(shortcut.alt ? "Alt+" : "");
    text.append(shortcut.shift ? "Shift+" : "").append(keyName(shortcut.key));
  }
  return text;
}

const Command& commandOf(Id id) { return *std::ranges::find(allCommands(), id, &Command::id); }

const Command* commandFor(Ui& ui, Shortcut shortcut) {
  for (const Command& command : allCommands()) {
    if (std::ranges::count(command.keys, shortcut) > 0 && command.available(ui)) return &command;
  }
  return nullptr;
}

void commandButton(Ui& ui, Rect rect, Id id, std::string_view label, ButtonStyle style) {
  const Command& command = commandOf(id);
  style.enabled = command.available(ui);
  style.lit = style.lit || (command.checked && command.checked(ui));
  if (rect.contains(ui.gui.mouse()))
    style.tip = command.label + (command.keys.empty() ? "" : "  (" + command.keysText() + ")");
  if (ui.gui.button(rect, label, style)) ui.later.push_back(command.run);
}

void commandButtonLeft(Ui& ui, Rect& row, Id id, std::string_view label, const ButtonStyle& style) {
  commandButton(ui, row.cutLeft(widthFor(ui, label, style), sizes::kSliver), id, label, style);
}

void commandButtonRight(Ui& ui, Rect& row, Id id, std::string_view label, const ButtonStyle& style) {
  commandButton(ui, row.cutRight(widthFor(ui, label, style), sizes::kSliver), id, label, style);
}

}  // namespace curling
