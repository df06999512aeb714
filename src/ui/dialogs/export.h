#pragma once

#include "export/export_job.h"
#include "ui/dialogs/dialog.h"

namespace curling {

// Asks what to draw of this trace. `chosen` gets an item that lacks its title and folder.
std::shared_ptr<Dialog> exportDialog(std::shared_ptr<const Trace> trace, Step step,
                                     std::function<void(ExportItem)> chosen);
// Works through the items with a progress bar. Unless it is cancelled, `ended` gets why it failed, or nothing.
std::shared_ptr<Dialog> exportProgress(Window& window, const std::vector<ExportItem>& items, const Theme& theme,
                                       std::function<void(std::optional<std::string>)> ended);

}  // namespace curling
