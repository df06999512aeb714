#include <SDL_keycode.h>
#include <fmt/format.h>

#include <utility>

#include "puzzle/transform.h"
#include "search/words.h"
#include "ui/actions.h"
#include "ui/commands.h"
#include "ui/dialogs/dialogs.h"
#include "ui/file_actions.h"
#include "workspace/levels.h"
#include "workspace/pages.h"
#include "workspace/stops.h"

namespace curling {
namespace {

using Run = std::function<void(Ui&)>;
using Test = std::function<bool(Ui&)>;

constexpr Shortcut key(int code) { return {code}; }
constexpr Shortcut ctrl(int code) { return {code, true}; }
constexpr Shortcut alt(int code) { return {code, false, false, true}; }
constexpr Shortcut shifted(Shortcut shortcut) { return {shortcut.key, shortcut.ctrl, true, shortcut.alt}; }
constexpr int arrow(Dir dir) { return std::array{SDLK_LEFT, SDLK_UP, SDLK_RIGHT, SDLK_DOWN}[static_cast<int>(dir)]; }

constexpr EnumSet<Screen> kAnywhere{Screen::Edit, Screen::Try, Screen::Search, Screen::Compare, Screen::Present};
constexpr EnumSet<Screen> kAtDesk{Screen::Edit, Screen::Try, Screen::Search, Screen::Compare};
constexpr EnumSet<Screen> kSearching{Screen::Search, Screen::Compare, Screen::Present};
constexpr EnumSet<Screen> kPreparing{Screen::Search, Screen::Compare};

bool hasSelection(Ui& ui) { return ui.workspace.explorer.selection().has_value(); }
bool asking(Ui& ui) { return ui.workspace.quiz.pending(ui.playback()).has_value(); }
bool hasStop(Ui& ui) { return ui.workspace.stopIndex.value_or(SIZE_MAX) < ui.workspace.page().stops.size(); }
std::size_t stopOf(const Ui& ui) { return ui.workspace.stopIndex.value_or(0); }

class Table {
 public:
  Table() {
    // Where two commands share a key, the earlier wins while it is available.
    walking();
    presenting();
    playing();
    painting();
    file();
    edit();
    boards();
    search();
    lesson();
    view();
    section(Group::Help, kAnywhere);
    add({{}, "Rules and shortcuts", {key(SDLK_F1)}, openHelp});
  }

  std::vector<Command> commands;

 private:
  void section(Group group, EnumSet<Screen> screens) {
    group_ = group;
    screens_ = screens;
    startsSection_ = true;
  }

  void add(Command command) {
    command.group = group_;
    command.screens = screens_;
    command.startsSection = std::exchange(startsSection_, false);
    commands.push_back(std::move(command));
  }

  void addSwitch(Id id, const char* label, Shortcut shortcut, bool View::* flag) {
    add({id,
         label,
         {shortcut},
         [flag](Ui& ui) { ui.changeView([&](View& view) { view.*flag ^= true; }); },
         {},
         [flag](Ui& ui) { return ui.workspace.view().*flag; }});
  }

  void presenting() {
    section(Group::Presenting, {Screen::Present});
    add({Id::NextStop, "Play on to the next stop; again skips there", {key(SDLK_PAGEDOWN)}, goToNextStop});
    add({Id::PreviousStop, "Back to the stop before", {key(SDLK_PAGEUP)}, [](Ui& ui) { previousStop(ui.workspace); }});
    add({Id::ReturnToStop, "Return to the lesson after a what-if", {key(SDLK_r)}, [](Ui& ui) {
           returnToStop(ui.workspace);
         }});
    addSwitch({}, "Show the code", key(SDLK_c), &View::code);
    add({Id::LeavePresent, "Stop presenting", {key(SDLK_ESCAPE), key(SDLK_F5)}, [](Ui& ui) { present(ui, false); }});
  }

  void walking() {
    section(Group::Walking, kSearching);
    constexpr std::array kTargets{"previous sibling", "parent", "next sibling", "first child"};
    for (const Dir dir : kDirs) {
      add({{},
           fmt::format("Select the {}", kTargets[static_cast<int>(dir)]),
           {key(arrow(dir))},
           [dir](Ui& ui) { ui.workspace.explorer.walk(dir); },
           isHorizontal(dir) ? Test(hasSelection) : Test()});
    }
    add({{},
         "Deselect, so that ← and → step again",
         {key(SDLK_ESCAPE)},
         [](Ui& ui) { ui.workspace.explorer.deselect(); },
         hasSelection});
  }

  void playing() {
    section(Group::Playing, {Screen::Try});
    for (const Dir dir : kDirs) {
      add({{}, fmt::format("Throw the stone {}", wordOf(dir)), {key(arrow(dir))}, [dir](Ui& ui) {
             ui.workspace.game.throwStone(dir);
           }});
    }
    const Test thrown = [](Ui& ui) { return !ui.workspace.game.route().empty(); };
    add({Id::TakeBack, "Take the throw back", {key(SDLK_BACKSPACE), ctrl(SDLK_z)}, [](Ui& ui) {
           ui.workspace.game.undo();
         }});
    add({Id::Restart, "Start over", {key(SDLK_HOME)}, [](Ui& ui) { ui.workspace.game.restart(); }, thrown});
    add({Id::Hint,
         "Hint",
         {key(SDLK_h)},
         [](Ui& ui) { ui.workspace.game.wantsHint = true; },
         [](Ui& ui) { return ui.workspace.game.status() == Game::Status::Playing; }});
    add({Id::RouteInTree, "Show my route in the tree", {key(SDLK_t)}, showRouteInTree, thrown});
  }

  void painting() {
    section(Group::Painting, {Screen::Edit});
    add({{}, "Use the tool at the cursor", {key(SDLK_SPACE), key(SDLK_RETURN)}, paintAtCursor});
    for (const Dir dir : kDirs)
      add({{}, fmt::format("Cursor {}", wordOf(dir)), {key(arrow(dir))}, [dir](Ui& ui) {
             moveCursor(ui, dir, false);
           }});
    for (const Dir dir : kDirs) {
      add({{}, fmt::format("Paint or drag {}", wordOf(dir)), {shifted(key(arrow(dir)))}, [dir](Ui& ui) {
             moveCursor(ui, dir, true);
           }});
    }
  }

  void file() {
    section(Group::File, kAtDesk);
    add({{}, "New", {ctrl(SDLK_n)}, newDocument});
    add({{}, "Open…", {ctrl(SDLK_o)}, browseAndOpen});
    add({{}, "Open recent…", {shifted(ctrl(SDLK_o))}, openRecentFiles, [](Ui& ui) {
           return !ui.workspace.settings.recentFiles.empty();
         }});
    add({Id::Gallery, "Course and puzzles…", {ctrl(SDLK_l)}, openGallery});
    section(Group::File, kAtDesk);
    add({{}, "Save", {ctrl(SDLK_s)}, [](Ui& ui) { save(ui); }});
    add({{}, "Save as…", {shifted(ctrl(SDLK_s))}, [](Ui& ui) { saveAs(ui); }});
    add({{}, "Export a picture…", {ctrl(SDLK_e)}, openExport, [](Ui& ui) {
           return !ui.workspace.explorer.recording();
         }});
    section(Group::File, kAnywhere);
    add({{}, "Quit", {ctrl(SDLK_q)}, quit});
  }

  void edit() {
    section(Group::Edit, kAtDesk);
    add({Id::Undo,
         "Undo",
         {ctrl(SDLK_z)},
         [](Ui& ui) { ui.workspace.undo(); },
         [](Ui& ui) { return ui.workspace.history().canUndo(); }});
    add({Id::Redo,
         "Redo",
         {ctrl(SDLK_y), shifted(ctrl(SDLK_z))},
         [](Ui& ui) { ui.workspace.redo(); },
         [](Ui& ui) { return ui.workspace.history().canRedo(); }});
    section(Group::Edit, kAtDesk);
    add({{}, "Copy as contest text", {ctrl(SDLK_c)}, [](Ui& ui) { copyBoard(ui, Form::Contest); }});
    add({{}, "Copy as art", {shifted(ctrl(SDLK_c))}, [](Ui& ui) { copyBoard(ui, Form::Art); }});
    add({{}, "Paste boards", {ctrl(SDLK_v)}, pasteBoards});
    section(Group::Edit, {Screen::Edit});
    const auto addTool = [&](Id id, const char* label, int code, Tile tile) {
      add({id,
           label,
           {key(code)},
           [tile](Ui& ui) { ui.workspace.brush.tool = tile; },
           {},
           [tile](Ui& ui) { return ui.workspace.brush.tool == tile; }});
    };
    addTool(Id::BlockTool, "Block tool", SDLK_b, Tile::Block);
    addTool(Id::IceTool, "Ice tool", SDLK_i, Tile::Ice);
    addTool(Id::StartTool, "Start tool", SDLK_s, Tile::Start);
    addTool(Id::GoalTool, "Goal tool", SDLK_g, Tile::Goal);
    const Test rectangles = [](Ui& ui) { return ui.workspace.brush.reach == Brush::Reach::Rectangle; };
    add({Id::RectangleTool,
         "Fill rectangles",
         {key(SDLK_r)},
         [rectangles](Ui& ui) {
           ui.workspace.brush.reach = rectangles(ui) ? Brush::Reach::Line : Brush::Reach::Rectangle;
         },
         {},
         rectangles});
    section(Group::Edit, {Screen::Edit});
    const auto applying = [](Board (*change)(const Board&)) -> Run {
      return [change](Ui& ui) { ui.workspace.editBoard(change(ui.workspace.board())); };
    };
    add({Id::Rotate, "Rotate clockwise", {key(SDLK_t)}, applying(rotatedClockwise)});
    add({Id::FlipAcross, "Flip left and right", {key(SDLK_h)}, applying(flippedLeftRight)});
    add({Id::FlipDown, "Flip up and down", {key(SDLK_v)}, applying(flippedUpDown)});
    add({Id::Clear, "Clear all blocks", {key(SDLK_DELETE)}, applying(cleared)});
    constexpr std::array kLines{"column on the left", "row at the top", "column on the right", "row at the bottom"};
    section(Group::Edit, {Screen::Edit});
    for (const Dir side : kDirs) {
      add({{}, fmt::format("Add a {}", kLines[static_cast<int>(side)]), {ctrl(arrow(side))}, [side](Ui& ui) {
             resizeBoard(ui, withLineAdded(ui.workspace.board(), side));
           }});
    }
    for (const Dir side : kDirs) {
      add({{},
           fmt::format("Remove the {}", kLines[static_cast<int>(side)]),
           {shifted(ctrl(arrow(side)))},
           [side](Ui& ui) { resizeBoard(ui, withLineRemoved(ui.workspace.board(), side)); }});
    }
  }

  void boards() {
    const Test hasEarlier = [](Ui& ui) { return ui.workspace.pageIndex() > 0; };
    const Test hasLater = [](Ui& ui) { return ui.workspace.pageIndex() + 1 < ui.workspace.document().pages.size(); };
    section(Group::Boards, kAtDesk);
    add({Id::PreviousBoard,
         "Previous board",
         {key(SDLK_PAGEUP)},
         [](Ui& ui) { ui.workspace.goToPage(ui.workspace.pageIndex() - 1); },
         hasEarlier});
    add({Id::NextBoard,
         "Next board",
         {key(SDLK_PAGEDOWN)},
         [](Ui& ui) { ui.workspace.goToPage(ui.workspace.pageIndex() + 1); },
         hasLater});
    section(Group::Boards, kAtDesk);
    add({Id::AddBoard, "Add a board", {ctrl(SDLK_t)}, [](Ui& ui) { insertPage(ui.workspace, blankPage()); }});
    add({Id::Generate, "Generate a board…", {ctrl(SDLK_r)}, openGenerate});
    add({Id::DuplicateBoard, "Duplicate this board", {ctrl(SDLK_d)}, [](Ui& ui) {
           insertPage(ui.workspace, ui.workspace.page());
         }});
    add({{}, "Title and notes…", {key(SDLK_F2)}, openTitleAndNotes});
    add({Id::BoardEarlier,
         "Move this board up",
         {alt(SDLK_UP)},
         [](Ui& ui) { movePage(ui.workspace, ui.workspace.pageIndex() - 1); },
         hasEarlier});
    add({Id::BoardLater,
         "Move this board down",
         {alt(SDLK_DOWN)},
         [](Ui& ui) { movePage(ui.workspace, ui.workspace.pageIndex() + 1); },
         hasLater});
    add({Id::DeleteBoard, "Delete this board", {ctrl(SDLK_DELETE)}, [](Ui& ui) { deletePage(ui.workspace); }});
  }

  void search() {
    section(Group::Search, kSearching);
    add({Id::Play, "Play or pause", {key(SDLK_SPACE)}, playOrPause});
    add({Id::Forward, "Step forward", {key(SDLK_RIGHT), key(SDLK_PERIOD)}, [](Ui& ui) { step(ui, Heading::Forward); }});
    add({Id::Back, "Step back", {key(SDLK_LEFT), key(SDLK_COMMA)}, [](Ui& ui) { step(ui, Heading::Back); }});
    add({Id::First, "First step", {key(SDLK_HOME)}, [](Ui& ui) { ui.playback().seek({}); }});
    add({Id::Last, "Last step", {key(SDLK_END)}, [](Ui& ui) { ui.workspace.explorer.whenReady(&Playback::seekEnd); }});
    add({Id::GoToStep, "Go to step…", {ctrl(SDLK_g)}, openGoToStep});
    add({{}, "Faster", {key(SDLK_EQUALS)}, [](Ui& ui) { ui.playback().changeSpeed(1); }});
    add({{}, "Slower", {key(SDLK_MINUS)}, [](Ui& ui) { ui.playback().changeSpeed(-1); }});
    section(Group::Search, kSearching);
    const auto addMove = [&](Id id, const char* forward, const char* back, int code, Move move) {
      add({id, forward, {key(code)}, [move](Ui& ui) { jump(ui, move, Heading::Forward); }});
      add({{}, back, {shifted(key(code))}, [move](Ui& ui) { jump(ui, move, Heading::Back); }});
    };
    addMove(Id::Backtrack, "Next backtrack", "Previous backtrack", SDLK_b, Move::Backtrack);
    addMove(Id::Over, "Step over the subtree", "Step back over", SDLK_o, Move::Over);
    addMove(Id::Out, "Step out to the parent", "Step back out", SDLK_u, Move::Out);
    addMove(Id::NextGoal, "Next goal", "Previous goal", SDLK_g, Move::Goal);
    addMove({}, "Next better goal", "Previous better goal", SDLK_n, Move::BetterGoal);
    section(Group::Search, kSearching);
    add({{}, "Next breakpoint", {key(SDLK_k)}, [](Ui& ui) { jumpToBreakpoint(ui, Heading::Forward); }});
    add({{}, "Previous breakpoint", {shifted(key(SDLK_k))}, [](Ui& ui) { jumpToBreakpoint(ui, Heading::Back); }});
    add({{}, "Breakpoints…", {key(SDLK_F9)}, openBreakpoints});
    section(Group::Search, kSearching);
    add({{}, "Strategy, switches and mistakes…", {key(SDLK_t)}, [](Ui& ui) { openSearchSettings(ui, Side::Main); }});
    add({Id::FirstDifference, "Compare, at the first difference", {key(SDLK_d)}, showFirstDifference});
  }

  void lesson() {
    section(Group::Lesson, kPreparing);
    add({Id::AddStop, "Add a stop at this step", {key(SDLK_m)}, markStop, [](Ui& ui) {
           return !ui.workspace.explorer.recording();
         }});
    add({Id::EditStop, "Edit the stop…", {key(SDLK_RETURN)}, [](Ui& ui) { openStop(ui, stopOf(ui)); }, hasStop});
    add({Id::StopEarlier,
         "Move the stop up",
         {ctrl(SDLK_UP)},
         [](Ui& ui) { moveStop(ui.workspace, stopOf(ui), stopOf(ui) - 1); },
         hasStop});
    add({Id::StopLater,
         "Move the stop down",
         {ctrl(SDLK_DOWN)},
         [](Ui& ui) { moveStop(ui.workspace, stopOf(ui), stopOf(ui) + 1); },
         hasStop});
    add({Id::DeleteStop,
         "Delete the stop",
         {key(SDLK_DELETE)},
         [](Ui& ui) { deleteStop(ui.workspace, stopOf(ui)); },
         hasStop});
    add({{}, "Next stop", {key(SDLK_RIGHTBRACKET)}, goToNextStop});
    add({{}, "Previous stop", {key(SDLK_LEFTBRACKET)}, [](Ui& ui) { previousStop(ui.workspace); }});
    section(Group::Lesson, {Screen::Search, Screen::Present});
    const Test predicting = [](Ui& ui) { return ui.workspace.quiz.continuous(); };
    add({{},
         "Predict: ask what happens next",
         {key(SDLK_p)},
         [predicting](Ui& ui) { ui.workspace.quiz.setContinuous(!predicting(ui)); },
         [](Ui& ui) { return !ui.playback().comparing(); },
         predicting});
    add({Id::ShowAnswer,
         "Show the question's answer",
         {key(SDLK_SLASH)},
         [](Ui& ui) { ui.workspace.quiz.answer(ui.playback(), std::nullopt); },
         asking});
    section(Group::Lesson, kAnywhere);
    add({{},
         "Hide what's ahead",
         {key(SDLK_w)},
         [](Ui& ui) { ui.workspace.toggleHideAhead(); },
         {},
         [](Ui& ui) { return ui.workspace.hidesAhead(); }});
    section(Group::Lesson, kAtDesk);
    add({Id::Present, "Present", {key(SDLK_F5)}, [](Ui& ui) { present(ui, true); }});
  }

  void view() {
    section(Group::View, kAtDesk);
    const auto addMode = [&](Id id, const char* label, int code, Mode mode) {
      add({id,
           label,
           {key(code)},
           [mode](Ui& ui) { ui.workspace.setMode(mode); },
           {},
           [mode](Ui& ui) { return ui.workspace.mode() == mode; }});
    };
    addMode(Id::EditMode, "Edit the board", SDLK_1, Mode::Edit);
    addMode(Id::TryMode, "Try it yourself", SDLK_2, Mode::Try);
    addMode(Id::SearchMode, "Watch the search", SDLK_3, Mode::Search);
    addMode(Id::CompareMode, "Compare two searches", SDLK_4, Mode::Compare);
    section(Group::View, kSearching);
    const auto addFit = [&](Id id, const char* label, int code, bool whole) {
      add({id,
           label,
           {key(code)},
           [whole](Ui& ui) { fitTree(ui, whole); },
           {},
           [whole](Ui& ui) {
             return ui.workspace.view().wholeTree == whole && ui.trees[0].fitting && ui.trees[1].fitting;
           }});
    };
    addFit(Id::Follow, "Follow the current path", SDLK_f, false);
    addFit(Id::FitAll, "Fit the whole tree", SDLK_a, true);
    add({Id::Unfold, "Unfold each triangle a level", {key(SDLK_x)}, unfoldLevel, [](Ui& ui) {
           return !ui.workspace.view().wholeTree;
         }});
    add({Id::Fold,
         "Fold them again",
         {shifted(key(SDLK_x))},
         [](Ui& ui) { ui.changeView([](View& view) { view.unfolded.clear(); }); },
         [](Ui& ui) { return !ui.workspace.view().unfolded.empty(); }});
    section(Group::View, kSearching);
    addSwitch({}, "Heat map of the stone's stops", key(SDLK_h), &View::heat);
    addSwitch({}, "Estimate on each cell", key(SDLK_e), &View::estimate);
    add({Id::ShowRoute,
         "Shortest route",
         {key(SDLK_s)},
         [](Ui& ui) { ui.routeShownAt = ui.routeShownAt ? std::nullopt : std::optional(ui.playback().step()); },
         [](Ui& ui) { return !ui.workspace.hidesAhead(); },
         [](Ui& ui) { return ui.routeShownAt.has_value(); }});
    const Test cpp = [](Ui& ui) { return ui.workspace.settings.language == Language::Cpp; };
    add({Id::Cpp,
         "Code as C++",
         {shifted(key(SDLK_c))},
         [cpp](Ui& ui) { ui.workspace.settings.language = cpp(ui) ? Language::Pseudo : Language::Cpp; },
         {},
         cpp});
    section(Group::View, kAnywhere);
    const Test light = [](Ui& ui) { return ui.workspace.settings.theme == ThemeName::Light; };
    add({{},
         "Light theme",
         {key(SDLK_l)},
         [light](Ui& ui) { ui.workspace.settings.theme = light(ui) ? ThemeName::Dark : ThemeName::Light; },
         {},
         light});
    add({{},
         "Reduced motion",
         {ctrl(SDLK_m)},
         [](Ui& ui) { ui.workspace.settings.reducedMotion ^= true; },
         {},
         [](Ui& ui) { return ui.workspace.settings.reducedMotion; }});
    add({{}, "Larger interface", {ctrl(SDLK_EQUALS)}, [](Ui& ui) { changeScale(ui, 1); }});
    add({{}, "Smaller interface", {ctrl(SDLK_MINUS)}, [](Ui& ui) { changeScale(ui, -1); }});
    add({{}, "Reset size and layout", {ctrl(SDLK_0)}, [](Ui& ui) {
           ui.workspace.settings.scalePercent = Settings{}.scalePercent;
           ui.workspace.settings.splits = {};
         }});
  }

  Group group_ = Group::File;
  EnumSet<Screen> screens_;
  bool startsSection_ = false;
};

}  // namespace

const std::vector<Command>& allCommands() {
  static const std::vector<Command> kCommands = Table().commands;
  return kCommands;
}

}  // namespace curling
