#pragma once

#include "export/export_job.h"
#include "ui/dialogs/dialog.h"

namespace curling {

// Asks what to draw of so many steps. `chosen` gets an item that lacks its subject, title and folder.
std::shared_ptr<Dialog> exportDialog(Step steps, Step step, Picture suggested, std::function<void(ExportItem)> chosen);
// Works through the items with a progress bar. Unless it is cancelled, `ended` gets why it failed, or nothing.
std::shared_ptr<Dialog> exportProgress(Window& window, const std::vector<ExportItem>& items, const Theme& theme,
                                       std::function<void(std::optional<std::string>)> ended);

}  // namespace curling
