#include "features/marking/ui/class_actions.h"

#include "features/files/ui/chooser.h"
#include "features/files/ui/written_files.h"
#include "features/marking/marks/gradebook.h"
#include "general/gfx/backend.h"
#include "general/platform/host.h"

namespace curling {

ClassActions::ClassActions(Workspace& workspace, const Settings& settings, Dialogs& dialogs, Notices& notices,
                           FileActions& files, MarkingTools tools)
    : workspace_(workspace),
      settings_(settings),
      dialogs_(dialogs),
      notices_(notices),
      files_(files),
      marks_(Backend::wake, std::move(tools)) {
  files.openClass = [this](const std::filesystem::path& path) {
    showDialog();
    open(path);
  };
}

void ClassActions::showDialog() { dialogs_.open(classDialog(*this)); }

void ClassActions::afterAskingToSave(const Then& then) {
  if (!marks_.hasUnsavedMarks()) return then();
  dialogs_.ask(Msg::SaveMarksFirst, say(Msg::MarksAreUnsaved, with<"file">(marks_.name())),
               {{Msg::Save, [this, then] { saveGradebook(then); }}, {Msg::DoNotSave, then}, {Msg::Cancel}});
}

// A desktop delivers dropped files one by one, and each one's question replaces the last.
void ClassActions::open(const std::filesystem::path& path) {
  if (!marks_.hasUnsavedMarks()) forgetWaitingFiles();
  waiting_.push_back(path);
  afterAskingToSave([this, paths = waiting_] {
    view_ = {};
    for (const std::filesystem::path& each : paths) marks_.open(each);
  });
}

void ClassActions::closeClass() {
  afterAskingToSave([this] { marks_.close(); });
}

void ClassActions::browse(bool forFolder) {
  chooseFile(dialogs_, {.title = Msg::ChooseClassTitle,
                        .folder = settings_.recentFolder(),
                        .chosen = [this](const std::filesystem::path& path, Form) { open(path); },
                        .wanted = forFolder ? Wanted::Folder : Wanted::ClassFiles});
}

bool ClassActions::show(const SharedMark& mark) {
  view_.current = mark;
  if (!mark->lesson || !mark->lesson->run) {
    dialogs_.tell(Msg::FeedbackTitle, mark->feedback);
    return false;
  }
  files_.afterAskingToSave([this, mark] {
    if (workspace_.presentation().active()) workspace_.presentation().setActive(false);
    files_.show(DocumentFile({.boards = {*mark->lesson}}, mark->student));
    workspace_.setMode(Mode::Code);
    notices_.show(say(Msg::BackToClass, with<"student">(mark->student)));
  });
  return true;
}

void ClassActions::saveGradebook(const Then& then) {
  chooseFile(dialogs_,
             {.title = Msg::SaveGradebookTitle,
              .folder = settings_.recentFolder(),
              .name = withoutExtension(marks_.name()) + "-marks.zip",
              .chosen = [this, then](const std::filesystem::path& path, Form) { writeGradebook(path, then); }});
}

void ClassActions::writeGradebook(const std::filesystem::path& path, const Then& then) {
  const std::vector<SharedMark> marks = marks_.marking().marks();
  try {
    saveAtomically(path, zipOf(gradebookOf(marks, marks_.handIns().answers)));
    announceSaved(notices_, path);
  } catch (const std::runtime_error& error) {
    return dialogs_.tell(Msg::NotExported, sentenceOf(error));
  }
  marks_.noteSaved(marks.size());
  if (then) then();
}

void ClassActions::openWebVersion() {
  const std::filesystem::path page = carriedFile("curling-lab.html");
  if (!Backend::openInBrowser(page))
    dialogs_.tell(Msg::NotOpened, say(Msg::BrowserDidNotStart, with<"file">(shownName(page))));
}

}  // namespace curling
