// Menus, buttons, shortcuts and the help sheet are all made from the commands.
#pragma once

#include "app/ui/commands/keyboard_layout.h"
#include "app/ui/workspace_ref.h"
#include "general/controls/gui.h"

namespace curling {

enum class Screen : std::uint8_t { Edit, Try, Search, Compare, Code, Present, PresentCode, PresentTry };

struct Shortcut {
  int key = 0;        // This is an SDL keycode.
  bool ctrl = false;  // On a Mac, this is the Command key.
  bool shift = false;
  bool alt = false;
  bool operator==(const Shortcut&) const = default;
};

struct Command {
  Msg name;  // This is both the command's text and its identity.
  std::vector<Shortcut> keys;
  std::function<void()> run;
  std::function<bool()> enabled;  // If this is empty, the command is always enabled.
  std::function<bool()> checked;
  Msg group{};  // This is the command's menu, or its heading on the help sheet.
  EnumSet<Screen> screens;
  bool startsSection = false;
};

// A Tool describes a command's button.
struct Tool {
  Msg command;
  std::string text;  // If this is empty, the command's name is shown.
  ButtonStyle style;
  float width = 0;  // If this is 0, the button is as wide as its text needs.
};

class Commands {
 public:
  Commands(Gui& gui, WorkspaceRef workspace) : gui_(gui), workspace_(workspace) {}

  // Where two commands share a key, the earlier wins while it is available.
  // `enabled` applies to those commands of the section that have no test of their own.
  void beginSection(Msg group, EnumSet<Screen> screens, std::function<bool()> enabled = {});
  // The next commands are available on other screens, with no line before them in the menu.
  void continueSectionOn(EnumSet<Screen> screens, std::function<bool()> enabled = {});
  void add(Command command);

  const KeyboardLayout& layout() const { return layout_; }
  void setLayout(KeyboardLayout layout) { layout_ = std::move(layout); }
  // These return a command's keys as this keyboard labels them.
  std::string keysOf(const Command& command) const;
  std::string keysOf(Msg name) const { return keysOf(named(name)); }

  Screen screen() const;
  const std::vector<Command>& all() const { return commands_; }
  bool available(const Command& command) const;
  // This returns the first available command with this shortcut, or null.
  const Command* forShortcut(Shortcut shortcut) const;
  void runLater(Msg name) const;

  // The command decides whether the button is lit and enabled, and what its tooltip says.
  void button(const Tool& tool, Rect rect) const;
  // These draw several buttons side by side, and cut their room from one end of the row.
  void buttonsLeft(Rect& row, const std::vector<Tool>& tools) const;
  void buttonsRight(Rect& row, const std::vector<Tool>& tools) const;
  float widthOf(const Tool& tool) const;
  float widthOf(const std::vector<Tool>& tools) const;
  // This draws buttons across the whole width, in as many rows as they need, and cuts those rows from the top.
  void buttonRows(Rect& rect, const std::vector<Tool>& tools) const;
  Flow flowOf(const std::vector<Tool>& tools, float room) const;
  void menuBar(Rect& row) const;
  // This draws a command as an item of the open menu or drop-down.
  void menuItem(Msg name) const;
  void menuItems(Msg group) const;

 private:
  const Command& named(Msg name) const;

  Gui& gui_;
  WorkspaceRef workspace_;
  std::vector<Command> commands_;
  Command section_{};
  KeyboardLayout layout_{Backend::symbolAt};
};

inline constexpr std::array kMenus{Msg::FileMenu,   Msg::EditMenu, Msg::BoardsMenu, Msg::SearchMenu,
                                   Msg::LessonMenu, Msg::ViewMenu, Msg::HelpMenu};

}  // namespace curling
