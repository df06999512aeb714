// The dialogs, one a file.
#pragma once

#include "ui/commands/commands.h"
#include "ui/dialogs/dialog.h"
#include "ui/notices.h"
#include "workspace/levels.h"

namespace curling {

struct BrowseRequest {
  Msg title;
  std::filesystem::path folder;  // Where it begins, if that can be read.
  std::string name;              // Suggested for a file to write; empty when opening.
  std::optional<Form> form;      // If the user may choose one.
  std::function<void(const std::filesystem::path&, Form)> chosen;
};
std::shared_ptr<Dialog> fileBrowser(Dialogs& dialogs, BrowseRequest request);
std::shared_ptr<Dialog> recentFilesDialog(std::vector<std::filesystem::path> files,
                                          std::function<void(const std::filesystem::path&)> chosen);

std::shared_ptr<Dialog> galleryDialog(std::function<void(Level, std::size_t board)> chosen);
std::shared_ptr<Dialog> helpDialog(const Commands& commands);
std::shared_ptr<Dialog> generateDialog(Workspace& workspace);
std::shared_ptr<Dialog> breakpointsDialog(Workspace& workspace);
std::shared_ptr<Dialog> searchSettingsDialog(WorkspaceRef workspace, Side side);
std::shared_ptr<Dialog> titleDialog(Workspace& workspace);
std::shared_ptr<Dialog> stopDialog(Workspace& workspace, std::size_t index);
std::shared_ptr<Dialog> goToStepDialog(Workspace& workspace, Notices& notices);
// Once the search is there. If it has no such step, to the last, with a notice.
void goToStep(Workspace& workspace, Notices& notices, Step step);

inline constexpr std::array kRules{Msg::RuleThrow, Msg::RuleSlide, Msg::RuleGoal};

}  // namespace curling
