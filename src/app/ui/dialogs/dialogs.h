// These functions make the dialogs. Each dialog has its own file.
#pragma once

#include "app/model/settings.h"
#include "app/ui/commands/commands.h"
#include "app/ui/dialogs/dialog.h"
#include "app/ui/notices.h"
#include "features/files/model/levels.h"

namespace curling {

struct TextRequest {
  Msg title;
  Msg field;
  Msg advice;
  FieldKind kind = FieldKind::OneLine;
};
std::shared_ptr<Dialog> textDialog(const TextRequest& request, std::string text,
                                   std::function<void(const std::string&)> given);
std::shared_ptr<Dialog> menuSheet(const Commands& commands);

using ChooseBoard = std::function<void(std::size_t board)>;
std::shared_ptr<Dialog> galleryDialog(const Settings& settings,
                                      const std::function<void(Level, std::size_t board)>& chosen);
std::shared_ptr<Dialog> puzzlesDialog(const Settings& settings, const ChooseBoard& chosen);
// This lists the boards of the open document. If answers are being collected, it has a button for `showAnswers`.
std::shared_ptr<Dialog> lessonListDialog(const Workspace& workspace, const Settings& settings,
                                         const ChooseBoard& chosen, const std::function<void()>& showAnswers);
std::shared_ptr<Dialog> examplesDialog(Workspace& workspace);
std::shared_ptr<Dialog> helpDialog(const Commands& commands, bool byTouch);
// A ShowPane brings a panel into view, and returns where it was in the last frame.
using ShowPane = std::function<std::optional<Rect>(Msg pane)>;
std::shared_ptr<Dialog> tourDialog(Workspace& workspace, bool& allPanels, ShowPane showPane,
                                   std::function<void()> openCourse);
// An empty optional stands for the system's language.
std::shared_ptr<Dialog> languageDialog(std::optional<Language> current,
                                       std::function<void(std::optional<Language>)> chosen);
// This dialog shows the samples in each encoding. `done` gets the encoding that was chosen, if any.
std::shared_ptr<Dialog> encodingDialog(const std::vector<std::string>& samples,
                                       std::function<void(std::optional<std::string>)> done);
// This switches to the language. If there is no font for it, this says what to install and returns false.
bool speak(Language wanted, Dialogs& dialogs);
std::shared_ptr<Dialog> generateDialog(Workspace& workspace, Notices& notices, GeneratorSettings& remembered);
std::shared_ptr<Dialog> breakpointsDialog(Workspace& workspace);
std::shared_ptr<Dialog> searchSettingsDialog(Msg title, WorkspaceRef workspace, Side side);
std::shared_ptr<Dialog> titleDialog(Workspace& workspace);
std::shared_ptr<Dialog> stopDialog(Workspace& workspace, std::size_t index);
std::shared_ptr<Dialog> goToStepDialog(Workspace& workspace, Notices& notices);
// This waits until the search is counted that far. If there is no such step, it goes to the last and shows a notice.
void goToStep(Workspace& workspace, Notices& notices, Step step, Side side = Side::Main);

inline constexpr std::array kRules{Msg::RuleThrow, Msg::RuleSlide, Msg::RuleGoal};

}  // namespace curling
