#include "app/ui/panels.h"

namespace curling {

Panels::Panels(Gui& gui, WorkspaceRef workspace, const Commands& commands, Dialogs& dialogs, Notices& notices)
    : stack(gui, pinned),
      queue(gui, pinned),
      boards{{{gui, workspace, Side::Main}, {gui, workspace, Side::Compared}}},
      trees{{{gui, workspace, notices, Side::Main}, {gui, workspace, notices, Side::Compared}}},
      timelines{{{gui, workspace}, {gui, workspace}}},
      strategy(gui, workspace, commands, dialogs),
      editor(gui, workspace, commands, notices),
      details(gui, workspace),
      game(gui, workspace, commands),
      runBoards(gui, workspace),
      runTree(gui, workspace),
      source(gui, workspace, commands),
      runTimeline(gui, workspace) {}

BoardWindow& Panels::boardWindowIn(Mode mode) {
  if (mode == Mode::Edit) return editor.window();
  return mode == Mode::Try ? game.window() : boards[0].window();
}

std::vector<Steering*> Panels::treesIn(Mode mode) {
  if (mode == Mode::Code) return {&runTree.steering(), &recording.steering};
  return {&trees[0].steering(), &trees[1].steering()};
}

std::vector<Timeline*> Panels::timelinesIn(Mode mode) {
  if (mode == Mode::Code) return {&runTimeline};
  return {&timelines[0], &timelines[1]};
}

void Panels::showStopsIn(Mode mode) {
  if (mode == Mode::Code) {
    runTab = kRunStopsTab;
  } else {
    strategy.showStops();
  }
}

}  // namespace curling
