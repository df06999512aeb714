#include "features/your_code/ui/page_offer.h"

#include "curling/formats/lesson_page.h"
#include "general/gfx/backend.h"
#include "general/platform/files.h"
#include "general/platform/host.h"
#include "general/platform/system.h"

namespace curling {

bool canOpenInPage(const ProgramEntry& program) {
  return !inBrowser() && program.language() != SourceLanguage::Java && stateOf(packFor(program)) == PackState::Ready;
}

// The page must outlive this program, so it is kept with the settings. Each new one replaces the last.
void openInPage(const CommandTargets& ui) try {
  ProgramEntry program = ui.workspace.learner().program();
  program.recording = {};
  const std::filesystem::path path = settingsFolder() / "your-code.html";
  std::filesystem::create_directories(path.parent_path());
  saveAtomically(path, programPage(program));
  const auto file = with<"file">(shownName(path));
  if (Backend::openInBrowser(path)) return ui.notices.show(say(Msg::OpenedInPage));
  ui.dialogs.tell(Msg::NotOpened, say(Msg::BrowserDidNotStart, file));
} catch (const std::runtime_error& error) {
  ui.dialogs.tell(Msg::NotOpened, sentenceOf(error));
}

}  // namespace curling
