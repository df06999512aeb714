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

// If the row is too short for all, it has the programs from the one before the current board.
void ProgramSwitcher::draw(Gui& gui, WorkspaceRef workspace, Rect row) const {
  auto board = std::ranges::lower_bound(boards_, workspace->boardIndex());
  const auto nameOf = [&](std::size_t index) { return workspace->document().boards[index].program->shownName(); };
  float width = 0;
  for (auto later = board; later != boards_.end() && later < board + 2; ++later)
    width += gui.buttonWidth(nameOf(*later)) + sizes::kSliver;
  for (bool first = true; board != boards_.begin(); --board) {
    width += gui.buttonWidth(nameOf(board[-1])) + sizes::kSliver;
    if (width > row.w && !std::exchange(first, false)) break;
  }
  for (; board != boards_.end() && row.w > sizes::kControl; ++board) {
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
