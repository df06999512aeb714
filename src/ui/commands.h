// The one table of commands. Menus, buttons, shortcuts and the help sheet all come from it.
#pragma once

#include "ui/ui.h"

namespace curling {

// The first seven are the menus.
enum class Group : std::uint8_t {
  File,
  Edit,
  Boards,
  Search,
  Lesson,
  View,
  Help,
  Painting,
  Playing,
  Walking,
  Presenting
};
inline constexpr std::array<std::string_view, 11> kGroupNames{"File",      "Edit",
                                                              "Boards",    "Search",
                                                              "Lesson",    "View",
                                                              "Help",      "Painting by keyboard",
                                                              "Try it",    "Walking the tree",
                                                              "Presenting"};
inline constexpr int kMenuCount = 7;

enum class Screen : std::uint8_t { Edit, Try, Search, Compare, Present };
Screen screenOf(const Workspace& workspace);

// For the commands that also have a button.
enum class Id : std::uint8_t {
  None,
  Gallery,
  Undo,
  Redo,
  BlockTool,
  IceTool,
  StartTool,
  GoalTool,
  RectangleTool,
  Rotate,
  FlipAcross,
  FlipDown,
  Clear,
  Generate,
  AddBoard,
  DuplicateBoard,
  DeleteBoard,
  BoardEarlier,
  BoardLater,
  PreviousBoard,
  NextBoard,
  EditMode,
  TryMode,
  SearchMode,
  CompareMode,
  Play,
  Forward,
  Back,
  First,
  Last,
  Backtrack,
  Over,
  Out,
  NextGoal,
  GoToStep,
  FirstDifference,
  ShowRoute,
  Follow,
  FitAll,
  Unfold,
  Fold,
  Cpp,
  AddStop,
  EditStop,
  DeleteStop,
  StopEarlier,
  StopLater,
  Present,
  LeavePresent,
  ReturnToStop,
  NextStop,
  PreviousStop,
  TakeBack,
  Restart,
  Hint,
  RouteInTree,
  ShowAnswer,
};

struct Shortcut {
  int key = 0;        // An SDL keycode.
  bool ctrl = false;  // Command on a Mac.
  bool shift = false;
  bool alt = false;
  bool operator==(const Shortcut&) const = default;
};

struct Command {
  Id id = Id::None;
  std::string label;
  std::vector<Shortcut> keys;
  std::function<void(Ui&)> run;
  std::function<bool(Ui&)> enabled;  // Always, if empty.
  std::function<bool(Ui&)> checked;
  Group group = Group::File;
  EnumSet<Screen> screens;
  bool startsSection = false;

  bool available(Ui& ui) const { return screens.has(screenOf(ui.workspace)) && (!enabled || enabled(ui)); }
  std::string keysText() const;
};

const std::vector<Command>& allCommands();
const Command& commandOf(Id id);
// The first available command with this shortcut, or null.
const Command* commandFor(Ui& ui, Shortcut shortcut);

// Lit, enabled and explained as the table says.
void commandButton(Ui& ui, Rect rect, Id id, std::string_view label, ButtonStyle style = {});
// The same, cut from one end of a row.
void commandButtonLeft(Ui& ui, Rect& row, Id id, std::string_view label, const ButtonStyle& style = {});
void commandButtonRight(Ui& ui, Rect& row, Id id, std::string_view label, const ButtonStyle& style = {});

}  // namespace curling
