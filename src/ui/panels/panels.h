// The panels, one a file. Each draws into the rectangle that screens.cpp gives it, and leaves changes to Ui::later.
#pragma once

#include "ui/ui.h"

namespace curling {

void drawScreen(Ui& ui);
void drawCompareColumns(Ui& ui, Rect rect);
void drawPresentScreen(Ui& ui, Rect rect);

void drawTopBar(Ui& ui, Rect rect);
// Takes its strip off the top of `rect` while a mistake is on.
void drawMistakeBanner(Ui& ui, Rect& rect);

void drawBoardPanel(Ui& ui, Rect rect);
void drawBoardHeading(Ui& ui, Rect row);
void drawShortest(Ui& ui, Rect row);
// The board at the current step, which takes clicks.
void drawSearchBoard(Ui& ui, Rect rect, Side side);
// Lets the mouse paint. Only a stroke that begins on the board counts.
void paintWithMouse(Ui& ui, const Touch& touch, const BoardLayout& layout, Tile tool, Brush::Reach reach);

void drawTreePanel(Ui& ui, Rect rect);
void drawTreeButtons(Ui& ui, Rect& row);
void drawTreeCanvas(Ui& ui, Rect rect, Side side);
void drawTreePreview(Ui& ui, Rect rect);
void drawTreeFooter(Ui& ui, Rect rect, Side side);

void drawCodePanel(Ui& ui, Rect rect);
float codePanelHeight(Ui& ui, float rowHeight);
void drawStackPanel(Ui& ui, Rect rect);
void drawCountsPanel(Ui& ui, Rect rect);
void drawCounts(Ui& ui, Rect rect, Side side);
void drawBestSoFar(Ui& ui, Rect row, Side side);

void drawStrategyPanel(Ui& ui, Rect rect);
void drawStrategyList(Ui& ui, Rect rect, Side side);
void drawOrderAndLimit(Ui& ui, Rect row, Side side);
void drawStopList(Ui& ui, Rect rect);

void drawTransportPanel(Ui& ui, Rect rect);
// The step's badge and sentence; or the question, or what came of the answer.
void drawSentence(Ui& ui, Rect rect, Side side, float textSize);
// The buttons that answer an open question, cut from the right of the row. False if there is none.
bool drawReplyButtons(Ui& ui, Rect& row);
void drawTimelineStrip(Ui& ui, Rect rect, Side side);

void drawPagesPanel(Ui& ui, Rect rect);
void drawEditPanel(Ui& ui, Rect rect);
void drawDetailsPanel(Ui& ui, Rect rect);
void drawTryBoard(Ui& ui, Rect rect);
void drawTryPanel(Ui& ui, Rect rect);

}  // namespace curling
