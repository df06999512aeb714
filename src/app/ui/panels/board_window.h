// A BoardWindow zooms and pans a board, and keeps the stone in view.
#pragma once

#include "app/ui/commands/commands.h"
#include "curling/scene/board_layout.h"

namespace curling {

class BoardWindow {
 public:
  // Call this once a frame. `followed` is the cell of the stone, or of the keyboard's cursor.
  BoardLayout layOut(Gui& gui, Size size, Rect area, Cell followed);
  // Whatever is drawn on the board goes through this.
  static void paint(Gui& gui, const BoardLayout& layout, const Gui::Draw& draw);
  // This handles the wheel, two fingers and the middle button. `drag` comes from a button that has no other use.
  void steer(Gui& gui, const Touch& touch, const BoardLayout& layout, Vec drag = {});

  void zoom(float notches) { notches_ += notches; }
  bool zoomed() const { return zoom_.factor > 1; }
  bool following() const { return following_ && zoomed(); }
  // Turning this on zooms in far enough to see each throw. Turning it off shows the whole board again.
  void follow(bool on);
  // If the board is large or zoomed, this draws the zoom buttons and cuts their room from the right of the row.
  void drawTools(const Commands& commands, Rect& row) const;

 private:
  Size size_;
  BoardZoom zoom_;
  bool following_ = true;
  bool closingIn_ = false;
  float notches_ = 0;
};

}  // namespace curling
