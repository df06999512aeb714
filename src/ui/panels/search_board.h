// The board at the current step, which takes clicks and keys.
#pragma once

#include "ui/panels/parts.h"

namespace curling {

class SearchBoard {
 public:
  SearchBoard(Gui& gui, WorkspaceRef workspace, Side side) : gui_(gui), workspace_(workspace), side_(side) {}

  // Without a view, while the search is being recorded, it is the untouched board. `preview` is another step to show.
  void draw(Rect rect, const SearchView* view, std::optional<Step> preview);

  // The shortest route stays on the board while the search stays at its step.
  bool showsRoute() const { return showsRoute_; }
  void showRoute(bool shown) { showsRoute_ = shown; }

  bool focused() const { return gui_.focus() != nullptr && gui_.focus()->id == controlId_; }
  void takeFocus() {
    wantsFocus_ = true;
    gui_.expectFocus();
  }
  void moveCursor(Dir dir) { cursor_ = workspace_->board().size().nearest(neighbour(cursor_, dir)); }
  void clickAtCursor();
  void breakAtCursor() { toggleBreakpoint(cursor_); }

 private:
  BoardOverlays overlaysOf(const TraceView& trace) const;

  void respond(const Touch& touch, const BoardLayout& layout, const QuizView& quiz);
  void toggleBreakpoint(Cell cell) const;
  void answerWith(Cell cell) const;

  Gui& gui_;
  WorkspaceRef workspace_;
  Side side_;
  MousePainter painter_;
  bool showsRoute_ = false;
  Step lastStep_ = 0;
  std::string controlId_;
  Cell cursor_;
  bool wantsFocus_ = false;
};

// The same with its title and its shortest route, as Search mode has it.
void drawBoardPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect,
                    const std::function<void(Rect)>& drawBoard);

}  // namespace curling
