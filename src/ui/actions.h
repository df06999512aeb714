// What commands and panels do that takes more than a line. Those that touch files are in file_actions.h.
#pragma once

#include "ui/ui.h"

namespace curling {

void playOrPause(Ui& ui);
void step(Ui& ui, Heading heading);
void jump(Ui& ui, Move move, Heading heading);
void jumpToBreakpoint(Ui& ui, Heading heading);
void showFirstDifference(Ui& ui);
void addExposingBoard(Ui& ui);
void showRouteInTree(Ui& ui);

void fitTree(Ui& ui, bool whole);
void toggleFold(Ui& ui, const NodePath& path);
void unfoldLevel(Ui& ui);

void resizeBoard(Ui& ui, const std::optional<Board>& resizedBoard);
void paintAtCursor(Ui& ui);
void moveCursor(Ui& ui, Dir dir, bool painting);
void copyBoard(Ui& ui, Form form);
void pasteBoards(Ui& ui);

void markStop(Ui& ui);
void goToNextStop(Ui& ui);
void present(Ui& ui, bool on);

// The scale that the user asked for, as far as the window has room for it.
float interfaceScale(const Ui& ui, Size window);
void changeScale(Ui& ui, int notches);

}  // namespace curling
