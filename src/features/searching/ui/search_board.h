// A SearchBoard shows the board at the current step, and handles clicks and keys.
#pragma once

#include "app/ui/panels/board_window.h"
#include "app/ui/panels/parts.h"
#include "app/ui/panels/preview.h"

namespace curling {

class SearchBoard {
 public:
  SearchBoard(Gui& gui, WorkspaceRef workspace, Side side) : gui_(gui), workspace_(workspace), side_(side) {}

  // There is no view while the search is being recorded. This then draws the original board.
  void draw(Rect rect, const SearchView* view, const std::optional<Preview>& preview);
  BoardWindow& window() { return window_; }

  // The shortest route stays on the board while the search stays at its step.
  bool showsRoute() const { return showsRoute_; }
  void showRoute(bool shown);
  // This says whether the user has asked for the answer of this board, or the search has found it.
  bool tellsAnswer(const SearchView* view) const;

  // This plays the route once, throw by throw, if the search has ended and found a route.
  void playRoute() { routeSeconds_ = 0; }

  bool focused() const { return gui_.focus() != nullptr && gui_.focus()->id == controlId_; }
  void takeFocus() {
    wantsFocus_ = true;
    gui_.expectFocus();
  }
  void moveCursor(Dir dir) {
    if (window_.zoomed()) window_.follow(true);
    cursor_ = workspace_->board().size().nearest(neighbour(cursor_, dir));
  }
  void clickAtCursor();
  void breakAtCursor() { toggleBreakpoint(cursor_); }

 private:
  BoardOverlays overlaysOf(const TraceView& trace) const;

  std::optional<Motion> routeInPlay(const SearchView& view);
  Motion shownMotion(const SearchView& view, const std::optional<Preview>& preview, BoardOverlays& overlays);
  void respond(const Touch& touch, const BoardLayout& layout, const QuizView& quiz);
  void toggleBreakpoint(Cell cell) const;
  void answerWith(Cell cell) const;

  Gui& gui_;
  WorkspaceRef workspace_;
  Side side_;
  BoardWindow window_;
  MousePainter painter_;
  std::optional<double> routeSeconds_;
  bool showsRoute_ = false;
  std::optional<std::size_t> askedOn_;  // This is the workspace's count of boards when the answer was asked for.
  Step lastStep_ = 0;
  std::string controlId_;
  Cell cursor_;
  bool wantsFocus_ = false;
};

// This draws the board with its title and its shortest route, as Search mode shows it.
void drawBoardPanel(ScreenContext& screen, Rect rect, const std::function<void(Rect)>& drawBoard);

}  // namespace curling
