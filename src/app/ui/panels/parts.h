// Several panels share these small parts.
#pragma once

#include "app/ui/commands/commands.h"

namespace curling {

// This draws the board's title, and its position in the document.
void drawBoardHeading(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect row, const std::string& title);
void drawShortest(Gui& gui, WorkspaceRef workspace, Rect row);
void drawSizeSteppers(Gui& gui, Rect rect, Size& size);
// This cuts its room from the right of the row.
void drawBestSoFar(Gui& gui, Rect& row, const TraceView& trace);
// This returns a text such as "step 12 of 362". It leaves out the total if that is hidden.
std::string stepText(const TraceView& trace, std::string (*write)(std::int64_t) = grouped);
// This names one of two compared searches by where it is on the screen.
Msg nameOfSide(const Gui& gui, Side side);
void drawRecordingProgress(Gui& gui, WorkspaceRef workspace, Rect rect);

// This lets the mouse paint. Only a stroke that begins on the board counts.
class MousePainter {
 public:
  void paint(Gui& gui, WorkspaceRef workspace, const Touch& touch, const BoardLayout& layout, Tile tool,
             Stroke::Reach reach);

 private:
  bool stroking_ = false;
};
void outlineCell(Scene& scene, const BoardLayout& layout, Cell cell, Pen pen);

}  // namespace curling
