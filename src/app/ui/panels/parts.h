// Small parts that several panels have.
#pragma once

#include "app/ui/commands/commands.h"

namespace curling {

// The board's title, and its place in the document.
void drawBoardHeading(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect row, const std::string& title);
void drawShortest(Gui& gui, WorkspaceRef workspace, Rect row);
void drawSizeSteppers(Gui& gui, Rect rect, Size& size);
// Cut from the right of the row.
void drawBestSoFar(Gui& gui, Rect& row, const TraceView& trace);
// "step 12 of 362", as far as that may be told.
std::string stepText(const TraceView& trace, std::string (*write)(std::int64_t) = grouped);
// Of two compared searches, by where it is on the screen.
Msg nameOfSide(const Gui& gui, Side side);
void drawRecordingProgress(Gui& gui, WorkspaceRef workspace, Rect rect);

// Lets the mouse paint. Only a stroke that begins on the board counts.
class MousePainter {
 public:
  void paint(Gui& gui, WorkspaceRef workspace, const Touch& touch, const BoardLayout& layout, Tile tool,
             Stroke::Reach reach);

 private:
  bool stroking_ = false;
};
void outlineCell(Scene& scene, const BoardLayout& layout, Cell cell, Pen pen);

}  // namespace curling
