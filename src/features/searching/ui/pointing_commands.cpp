// These commands let the keyboard do what the pointer does to the board and the tree.
#include "app/ui/commands/table.h"

namespace curling {
namespace {

using namespace keys;

void addBoardCursor(Commands& commands, const CommandTargets& ui) {
  const auto focusedBoard = [&ui]() -> SearchBoard* {
    const auto found = std::ranges::find_if(ui.panels.boards, &SearchBoard::focused);
    return found == ui.panels.boards.end() ? nullptr : &*found;
  };
  const auto focused = [focusedBoard] { return focusedBoard() != nullptr; };
  commands.beginSection(Msg::OnTheBoard, kSearching);
  addForArrows(
      commands, {Msg::PointLeft, Msg::PointUp, Msg::PointRight, Msg::PointDown}, {},
      [focusedBoard](Dir dir) { focusedBoard()->moveCursor(dir); }, focused);
  commands.add({Msg::ClickCell, {key(SDLK_RETURN)}, [focusedBoard] { focusedBoard()->clickAtCursor(); }, focused});
  commands.add(
      {Msg::BreakAtCell, {shifted(key(SDLK_RETURN))}, [focusedBoard] { focusedBoard()->breakAtCursor(); }, focused});
}

void addReplies(Commands& commands, const CommandTargets& ui) {
  const auto asking = [&ui](EnumSet<Prompt::Kind> kinds) {
    return [&ui, kinds] {
      const std::optional<Prompt> prompt = ui.workspace.explorer().prompt();
      return prompt && kinds.has(prompt->kind);
    };
  };
  const auto replying = [&ui](Reply reply) { return [&ui, reply] { ui.workspace.explorer().answer(reply); }; };
  commands.beginSection(Msg::Answering, {Screen::Search, Screen::Present});
  commands.add({Msg::PickCell,
                {key(SDLK_RETURN)},
                [&ui] { ui.panels.boards[0].takeFocus(); },
                [&ui, forCell = asking({Prompt::Kind::Landing, Prompt::Kind::Block})] {
                  const OwnQuestion* const own = ui.workspace.lesson().openQuestion();
                  return forCell() || (own != nullptr && own->cell && ui.workspace.presentation().active());
                }});
  commands.continueSectionOn({Screen::Present, Screen::PresentCode});
  commands.add({Msg::PickChoice,
                {key(SDLK_RETURN)},
                [&ui] { ui.gui.requestFocus(std::string(messageOf(Msg::ChoiceField).key) + "/0"); },
                [&ui] {
                  const OwnQuestion* const own = ui.workspace.lesson().openQuestion();
                  return own != nullptr && !own->choices.empty();
                }});
  commands.continueSectionOn({Screen::Search, Screen::Present});
  commands.add({Msg::ReplyOut, {key(SDLK_o)}, replying({}), asking({Prompt::Kind::Landing})});
  commands.add({Msg::ReplyCut, {key(SDLK_y)}, replying({.cut = true}), asking({Prompt::Kind::Cut})});
  commands.add({Msg::ReplyNotCut, {key(SDLK_n)}, replying({.cut = false}), asking({Prompt::Kind::Cut})});
}

void addTreeKeys(Commands& commands, const CommandTargets& ui) {
  const auto selected = [&ui] { return ui.workspace.explorer().selection().has_value(); };
  commands.beginSection(Msg::InTheTree, kSearching);
  constexpr std::array kWalks{Msg::SelectPrevious, Msg::SelectParent, Msg::SelectNext, Msg::SelectChild};
  for (const Dir dir : kDirs) {
    commands.add({entryFor(dir, kWalks),
                  {key(arrow(dir))},
                  [&ui, dir] { ui.workspace.explorer().walk(dir); },
                  [selected, dir] { return !isHorizontal(dir) || selected(); }});
  }
  commands.add({Msg::CancelLook,
                {key(SDLK_ESCAPE)},
                [&ui] { ui.workspace.explorer().cancelLook(); },
                [&ui] { return ui.workspace.explorer().looking(); }});
  commands.add({Msg::Deselect, {key(SDLK_ESCAPE)}, [&ui] { ui.workspace.explorer().deselect(); }, selected});
  commands.add({Msg::FoldSelected,
                {key(SDLK_v)},
                [&ui] { ui.panels.trees[0].toggleFold(ui.workspace.explorer().selection().value()); },
                selected});
  commands.continueSectionOn(kPlaying, canStep(ui));
  addForArrows(commands, {Msg::PanLeft, Msg::PanUp, Msg::PanRight, Msg::PanDown}, shifted({}), [&ui](Dir dir) {
    for (Steering* const tree : ui.panels.treesIn(ui.workspace.mode())) tree->pan(dir);
  });
  const auto addZoom = [&](Msg in, Msg out, int code, auto canvasesIn) {
    for (const auto& [name, notches] : {std::pair{in, 1.0F}, {out, -1.0F}}) {
      commands.add({name, {notches > 0 ? key(code) : shifted(key(code))}, [&ui, canvasesIn, notches] {
                      for (auto* const canvas : (ui.panels.*canvasesIn)(ui.workspace.mode())) canvas->zoom(notches);
                    }});
    }
  };
  addZoom(Msg::ZoomTreeIn, Msg::ZoomTreeOut, SDLK_z, &Panels::treesIn);
  addZoom(Msg::ZoomTimelineIn, Msg::ZoomTimelineOut, SDLK_i, &Panels::timelinesIn);
}

}  // namespace

void addPointingCommands(Commands& commands, const CommandTargets& ui) {
  addBoardCursor(commands, ui);
  addReplies(commands, ui);
  addTreeKeys(commands, ui);
}

}  // namespace curling
