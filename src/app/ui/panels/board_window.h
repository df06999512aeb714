// Zooming and panning a board, and keeping the stone in view.
#pragma once

#include "app/ui/commands/commands.h"
#include "curling/scene/board_layout.h"

namespace curling {

class BoardWindow {
 public:
  // Once a frame. `followed` is the stone, or the keyboard's cursor.
  BoardLayout layOut(Gui& gui, Size size, Rect area, Cell followed);
  // Whatever is drawn on the board goes through this.
  static void paint(Gui& gui, const BoardLayout& layout, const Gui::Draw& draw);
  // The wheel, two fingers and the middle button; and `drag`, from a button that has no other use.
  void steer(Gui& gui, const Touch& touch, const BoardLayout& layout, Vec drag = {});

  void zoom(float notches) { notches_ += notches; }
  bool zoomed() const { return zoom_.factor > 1; }
  bool following() const { return following_ && zoomed(); }
  // Close enough to see each throw; or else back to the whole board.
  void follow(bool on);
  // Its buttons, cut from the right of the row, if the board is large or zoomed.
  void drawTools(const Commands& commands, Rect& row) const;

 private:
  Size size_;
  BoardZoom zoom_;
  bool following_ = true;
  bool closingIn_ = false;
  float notches_ = 0;
};

}  // namespace curling
