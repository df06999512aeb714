// New, open, save and quit, each asking first when work would be lost.
#pragma once

#include "ui/ui.h"

namespace curling {

using Then = std::function<void(Ui&)>;

// Asks about unsaved work, and goes on unless the user cancels.
void afterAskingToSave(Ui& ui, const Then& then);

// For what comes from outside the window, whatever is open in it. Asks if a dialog holds changes.
void afterClosingDialogs(Ui& ui, const Then& then);

void newDocument(Ui& ui);
void browseAndOpen(Ui& ui);
void openPath(Ui& ui, const std::filesystem::path& path);
// Without asking; says what of the file was not read.
void showFile(Ui& ui, DocumentFile file, std::size_t page = 0);
void save(Ui& ui, const Then& then = {});
void saveAs(Ui& ui, const Then& then = {});
void quit(Ui& ui);
void offerLostWork(Ui& ui);

}  // namespace curling
