#pragma once

#include "app/ui/dialogs/dialog.h"
#include "curling/formats/students_copy.h"
#include "features/exporting/pictures/export_job.h"

namespace curling {

// This dialog asks what to draw. `chosen` gets an item that lacks its subject, title and folder.
std::shared_ptr<Dialog> exportDialog(Step steps, Step step, Picture suggested, ThemeName theme,
                                     std::function<void(ExportItem)> chosen);
// This dialog asks which boards go into a page for students. At first only the current board is selected.
std::shared_ptr<Dialog> pageExportDialog(Document document, std::size_t current,
                                         std::function<void(const Sharing&)> chosen);
using ExportEnded =
    std::function<void(const std::optional<std::string>& failure, const std::vector<std::string>& notes)>;
// This dialog exports the items and shows a progress bar. It calls `ended` unless it is cancelled.
std::shared_ptr<Dialog> exportProgress(Window& window, const std::vector<ExportItem>& items, const Theme& theme,
                                       ExportEnded ended);

}  // namespace curling
