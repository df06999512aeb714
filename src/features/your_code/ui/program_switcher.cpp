#include "features/your_code/ui/recording_panels.h"

namespace curling {

bool ProgramSwitcher::isNeeded(WorkspaceRef workspace) {
  const bool edited = revisions_.changed(workspace->history().revision());
  if (documents_.changed(workspace->documentsOpened()) || edited) {
    boards_.clear();
    std::size_t index = 0;
    for (const BoardEntry& entry : workspace->document().boards) {
      if (entry.program) boards_.push_back(index);
      ++index;
    }
  }
  return std::ranges::any_of(boards_, [&](std::size_t board) { return board != workspace->boardIndex(); });
}

// If the row is too short for all, it has the programs around the current board.
void ProgramSwitcher::draw(Gui& gui, WorkspaceRef workspace, Rect row) const {
  const auto nameOf = [&](std::size_t index) { return workspace->document().boards[index].program->shownName(); };
  auto board = std::ranges::lower_bound(boards_, workspace->boardIndex());
  auto end = board;
  for (float room = row.w; board != boards_.begin() || end != boards_.end();) {
    const bool leftwards = end == boards_.end() || (board != boards_.begin() && (end - board) % 2 == 1);
    room -= gui.buttonWidth(nameOf(leftwards ? board[-1] : *end)) + sizes::kSliver;
    if (room < 0 && end - board >= 2) break;
    if (leftwards) {
      --board;
    } else {
      ++end;
    }
  }
  for (; board != end && row.w > sizes::kControl; ++board) {
    const std::size_t index = *board;
    const bool current = index == workspace->boardIndex();
    gui.scoped(index, [&] {
      const Rect place = row.cutLeft(gui.buttonWidth(nameOf(index)), sizes::kSliver);
      if (gui.button({Msg::OtherProgram, nameOf(index)}, place, {.on = current, .flat = !current}))
        workspace.later([index](Workspace& changing) { changing.goToBoard(index); });
      gui.tip(Msg::OtherProgram);
    });
  }
}

}  // namespace curling
