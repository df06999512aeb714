// The TryPanel shows the game of "Try it" on the board, and describes it in words beside the board.
#pragma once

#include "app/ui/panels/board_window.h"
#include "app/ui/workspace_ref.h"
#include "features/trying/model/game.h"

namespace curling {

class TryPanel {
 public:
  TryPanel(Gui& gui, WorkspaceRef workspace, const Commands& commands)
      : gui_(gui), workspace_(workspace), commands_(commands) {}

  // This returns the game, set up for the current board.
  Game& game();
  BoardWindow& window() { return window_; }
  void drawBoardSide(Rect rect);
  void drawThrowsSide(Rect side, Look look);

 private:
  void drawThrows(Rect& rect, bool low) const;
  const Shortest* hint() const;
  std::string statusText() const;

  Gui& gui_;
  WorkspaceRef workspace_;
  const Commands& commands_;
  Game game_;
  BoardWindow window_;
  Vec pressedAt_;
  Vec heldAt_;
  bool held_ = false;
};

Panel gamePanel(ScreenContext& screen);

Panel throwsPanel(ScreenContext& screen);

}  // namespace curling
