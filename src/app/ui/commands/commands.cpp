#include "app/ui/commands/commands.h"

#include <SDL_keycode.h>

namespace curling {
namespace {

std::string keyName(int key, const KeyboardLayout& layout) {
  switch (key) {
    case SDLK_LEFT:
      return arrowOf(Dir::Left);
    case SDLK_UP:
      return arrowOf(Dir::Up);
    case SDLK_RIGHT:
      return arrowOf(Dir::Right);
    case SDLK_DOWN:
      return arrowOf(Dir::Down);
    case SDLK_RETURN:
      return say(Msg::KeyEnter);
    case SDLK_ESCAPE:
      return say(Msg::KeyEscape);
    case SDLK_PAGEUP:
      return say(Msg::KeyPageUp);
    case SDLK_PAGEDOWN:
      return say(Msg::KeyPageDown);
    case SDLK_SPACE:
      return say(Msg::KeySpace);
    case SDLK_HOME:
      return say(Msg::KeyHome);
    case SDLK_END:
      return say(Msg::KeyEnd);
    case SDLK_DELETE:
      return say(Msg::KeyDelete);
    case SDLK_BACKSPACE:
      return say(Msg::KeyBackspace);
    default:
      break;
  }
  if (key >= SDLK_F1 && key <= SDLK_F12) return "F" + std::to_string(key - SDLK_F1 + 1);
  assert(key > ' ' && key <= '~');
  return layout.labelOf(key);
}

}  // namespace

std::string Commands::keysOf(const Command& command) const {
  std::string text;
  for (const Shortcut& shortcut : command.keys) {
    std::string key = keyName(shortcut.key, layout_);
    if (shortcut.shift) key = say(Msg::WithShift, with<"key">(key));
    if (shortcut.alt) key = say(Msg::WithAlt, with<"key">(key));
    if (shortcut.ctrl) key = say(Msg::WithCtrl, with<"key">(key));
    text = text.empty() ? key : say(Msg::EitherKey, with<"first">(text), with<"second">(key));
  }
  return text;
}

void Commands::beginSection(Msg group, EnumSet<Screen> screens, std::function<bool()> enabled) {
  section_ = {.enabled = std::move(enabled), .group = group, .screens = screens, .startsSection = true};
}

void Commands::continueSectionOn(EnumSet<Screen> screens, std::function<bool()> enabled) {
  section_.screens = screens;
  section_.enabled = std::move(enabled);
}

void Commands::add(Command command) {
  assert(std::ranges::count(commands_, command.name, &Command::name) == 0 && !command.keys.empty());
  if (!command.enabled) command.enabled = section_.enabled;
  command.group = section_.group;
  command.screens = section_.screens;
  command.startsSection = std::exchange(section_.startsSection, false);
  commands_.push_back(std::move(command));
}

Screen Commands::screen() const {
  if (workspace_->presentation().active() && workspace_->mode() == Mode::Try) return Screen::PresentTry;
  if (workspace_->presentation().active())
    return workspace_->mode() == Mode::Code ? Screen::PresentCode : Screen::Present;
  return entryFor(workspace_->mode(),
                  std::array{Screen::Edit, Screen::Try, Screen::Search, Screen::Compare, Screen::Code});
}

bool Commands::available(const Command& command) const {
  return command.screens.has(screen()) && (!command.enabled || command.enabled());
}

const Command& Commands::named(Msg name) const {
  const auto found = std::ranges::find(commands_, name, &Command::name);
  assert(found != commands_.end());
  return *found;
}

const Command* Commands::forShortcut(Shortcut shortcut) const {
  for (const Command& command : commands_) {
    if (std::ranges::count(command.keys, shortcut) > 0 && available(command)) return &command;
  }
  return nullptr;
}

void Commands::runLater(Msg name) const {
  workspace_.later([this, name](Workspace&) {
    if (available(named(name))) named(name).run();
  });
}

void Commands::button(const Tool& tool, Rect rect) const {
  if (gui_.onPaper()) return;
  const Command& command = named(tool.command);
  ButtonStyle style = tool.style;
  style.enabled = available(command);
  style.on = command.checked && command.checked();
  if (gui_.button({command.name, tool.text.empty() ? say(command.name) : tool.text}, rect, style))
    runLater(command.name);
  gui_.tip([&] {
    return gui_.byTouch() ? say(command.name)
                          : say(Msg::CommandTip, with<"command">(say(command.name)), with<"keys">(keysOf(command)));
  });
}

float Commands::widthOf(const Tool& tool) const {
  if (tool.width > 0) return tool.width;
  if (tool.style.icon != Icon::None) return sizes::kControl + sizes::kHair;
  return gui_.buttonWidth(tool.text.empty() ? say(tool.command) : tool.text);
}

float Commands::widthOf(const std::vector<Tool>& tools) const {
  float width = -sizes::kSliver;
  for (const Tool& tool : tools) width += widthOf(tool) + sizes::kSliver;
  return width;
}

void Commands::buttonsLeft(Rect& row, const std::vector<Tool>& tools) const {
  for (const Tool& tool : tools) button(tool, row.cutLeft(widthOf(tool), sizes::kSliver));
}

void Commands::buttonsRight(Rect& row, const std::vector<Tool>& tools) const {
  Rect end = row.cutRight(widthOf(tools), sizes::kSliver);
  buttonsLeft(end, tools);
}

Flow Commands::flowOf(const std::vector<Tool>& tools, float room) const {
  std::vector<float> widths(tools.size());
  std::ranges::transform(tools, widths.begin(), [&](const Tool& tool) { return widthOf(tool); });
  return {widths, room};
}

void Commands::buttonRows(Rect& rect, const std::vector<Tool>& tools) const {
  const Flow flow = flowOf(tools, rect.w);
  const std::vector<Rect> places = flow.placesIn(rect.cutTop(flow.height(), sizes::kSliver));
  for (std::size_t index = 0; index < tools.size(); ++index) button(tools[index], places[index]);
}

void Commands::menuItem(Msg name) const {
  const Command& command = named(name);
  const bool checked = command.checked && command.checked();
  if (gui_.menuItem(name, gui_.byTouch() ? "" : keysOf(command), checked, available(command))) runLater(name);
}

void Commands::menuBar(Rect& row) const {
  std::size_t mostItems = 0;
  for (const Msg menu : kMenus) {
    // The line before a section takes less than half of an item's room.
    std::size_t halves = 0;
    for (const Command& command : commands_) {
      if (command.group == menu) halves += command.startsSection ? 3 : 2;
    }
    mostItems = std::max(mostItems, halves / 2);
  }
  gui_.menuBar(row, kMenus, mostItems, [&](std::size_t menu) { menuItems(kMenus[menu]); });
}

void Commands::menuItems(Msg group) const {
  bool first = true;
  for (const Command& command : commands_) {
    if (command.group != group) continue;
    if (!std::exchange(first, false) && command.startsSection) Gui::menuSeparator();
    menuItem(command.name);
  }
}

}  // namespace curling
