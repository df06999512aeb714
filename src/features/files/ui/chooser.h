// Choosing a file: our own browser (chooser_posix.cpp), the system's dialog (chooser_windows.cpp), or the browser's
// picker and a name for the download (chooser_web.cpp). What they share is in chooser.cpp.
#pragma once

#include <filesystem>

#include "app/ui/dialogs/dialog.h"
#include "curling/formats/forms.h"

namespace curling {

struct BrowseRequest {
  Msg title;
  std::filesystem::path folder;  // Where it begins, if that can be read.
  std::string name;              // Suggested for a file to write; empty when opening.
  std::optional<Form> form;      // If the user may choose one.
  std::function<void(const std::filesystem::path&, Form)> chosen;
};
// In a browser, a file to open comes back as a dropped one does.
void chooseFile(Dialogs& dialogs, const BrowseRequest& request);

std::shared_ptr<Dialog> recentFilesDialog(std::vector<std::filesystem::path> files,
                                          std::function<void(const std::filesystem::path&)> chosen);

inline constexpr std::array kForms{Form::Lesson, Form::Contest, Form::Art};
inline constexpr std::array kFormNames{Msg::FormLesson, Msg::FormContest, Msg::FormArt};
// Choosing another also changes the name's extension.
void drawFormChoice(Gui& gui, Rect row, Form& form, std::string& name);
// A typed extension says which form is meant, and a name without one gets that of its form.
void matchForm(const BrowseRequest& request, std::filesystem::path& path, Form& form);
RowUse drawFileRow(Gui& gui, Rect row, const std::string& name, bool isFile, bool selected);

}  // namespace curling
