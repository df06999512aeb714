// The dialogs, one a file, and the frame that they share.
#pragma once

#include "ui/ui.h"

namespace curling {

inline constexpr std::array<std::string_view, 3> kRules{
    "Throw the stone left, up, right or down, but never at a block in the next cell.",
    "It slides until it hits a block, which vanishes. Off the board, it is lost.",
    "Reach the goal, even in mid-slide, in as few throws as you can: ten at most."};

// Dims the window and draws a titled box in its middle; Esc closes it. Returns the room inside.
Rect dialogFrame(Ui& ui, std::string_view title, Vec size);
// Buttons from the right of the last row; Enter presses the first. Returns the one pressed.
std::optional<std::size_t> dialogButtons(Ui& ui, Rect& inside, const std::vector<std::string>& labels);
// A row with its label at the left. Returns the room beside the label.
Rect labelledRow(Ui& ui, Rect& inside, std::string_view label);
// A whole number as people type it, with or without separators.
std::optional<std::int64_t> typedNumber(std::string text);

struct Choice {
  std::string label;
  std::function<void(Ui&)> action;
};
void ask(Ui& ui, const std::string& title, const std::string& text, const std::vector<Choice>& choices);
void showMessage(Ui& ui, const std::string& title, const std::string& text);

struct BrowseRequest {
  std::string title;
  std::string name;          // Suggested for a file to write; empty when opening.
  std::optional<Form> form;  // If the user may choose one.
  std::function<void(Ui&, const std::filesystem::path&, Form)> chosen;
};
void browse(Ui& ui, const BrowseRequest& request);

void openMenu(Ui& ui, int menu, const std::vector<Rect>& titles);
void openRecentFiles(Ui& ui);
void openGallery(Ui& ui);
void openHelp(Ui& ui);
void openGenerate(Ui& ui);
void openExport(Ui& ui);
void openGoToStep(Ui& ui);
void openBreakpoints(Ui& ui);
void openSearchSettings(Ui& ui, Side side);
void openTitleAndNotes(Ui& ui);
void openStop(Ui& ui, std::size_t index);

}  // namespace curling
