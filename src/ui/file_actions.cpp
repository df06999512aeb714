#include "ui/file_actions.h"

#include <fmt/ranges.h>

#include "platform/files.h"
#include "search/words.h"
#include "ui/dialogs/dialogs.h"
#include "workspace/levels.h"

namespace curling {
namespace {

namespace fs = std::filesystem;

void writeDocument(Ui& ui, const fs::path& path, Form form, const Then& then) {
  try {
    ui.workspace.save(path, form);
  } catch (const FileError& error) {
    return showMessage(ui, "The document was not saved",
                       std::string(error.what()) + "\nThe file on disk is as it was, and your work is still open.");
  }
  ui.notify("Saved " + ui.workspace.file().name());
  if (then) then(ui);
}

void saveTo(Ui& ui, const fs::path& path, Form form, const Then& then) {
  const std::vector<std::string> losses = ui.workspace.file().lossesOnSave(ui.workspace.document(), path, form);
  if (losses.empty()) return writeDocument(ui, path, form, then);
  ask(ui, "Saving would drop something", fmt::format("{}", fmt::join(losses, "\n")),
      {{"Save as a lesson…", [then](Ui& u) { saveAs(u, then); }},
       {"Save anyway", [path, form, then](Ui& u) { writeDocument(u, path, form, then); }},
       {"Cancel"}});
}

}  // namespace

void afterAskingToSave(Ui& ui, const Then& then) {
  if (!ui.workspace.unsaved()) return then(ui);
  ask(ui, "Save your changes?", ui.workspace.file().name() + " has changes that are not saved.",
      {{"Save", [then](Ui& u) { save(u, then); }}, {"Don't save", then}, {"Cancel"}});
}

void afterClosingDialogs(Ui& ui, const Then& then) {
  const Then goOn = [then](Ui& u) {
    while (!u.dialogs.empty()) u.close();
    u.draftOpen = false;
    then(u);
  };
  if (!ui.draftOpen) return goOn(ui);
  ask(ui, "Discard what you typed?", "The open dialog has changes that are not in the document yet.",
      {{"Keep editing"}, {"Discard", goOn}});
}

void newDocument(Ui& ui) {
  afterAskingToSave(ui, [](Ui& u) {
    showFile(u, blankFile());
    u.workspace.setMode(Mode::Edit);
  });
}

void showFile(Ui& ui, DocumentFile file, std::size_t page) {
  ui.workspace.open(std::move(file), page);
  ui.showsStops = !ui.workspace.page().stops.empty();
  ui.timelines = {};
  for (TreeView& tree : ui.trees) tree.fitting = true;
  const DocumentFile& opened = ui.workspace.file();
  if (!opened.note().empty()) ui.notify(opened.note());
  if (opened.fault().empty()) return;
  showMessage(ui, "Only part of the file was read",
              fmt::format("{}\nThe {} before it can be used.", opened.fault(),
                          counted(std::ssize(opened.saved().pages), "board")));
}

void openPath(Ui& ui, const fs::path& path) {
  afterAskingToSave(ui, [path](Ui& u) {
    try {
      showFile(u, DocumentFile::open(path));
    } catch (const std::runtime_error& error) {
      showMessage(u, "The file was not opened", error.what());
    }
  });
}

void browseAndOpen(Ui& ui) {
  browse(ui, {.title = "Open", .chosen = [](Ui& u, const fs::path& path, Form) { openPath(u, path); }});
}

void save(Ui& ui, const Then& then) {
  const DocumentFile& file = ui.workspace.file();
  if (file.path().empty()) return saveAs(ui, then);
  saveTo(ui, fs::path(file.path()), file.form(), then);
}

void saveAs(Ui& ui, const Then& then) {
  browse(ui, {.title = "Save as",
              .name = utf8Of(pathFromUtf8(ui.workspace.file().name()).stem()) + ".curling",
              .form = Form::Lesson,
              .chosen = [then](Ui& u, const fs::path& path, Form form) { saveTo(u, path, form, then); }});
}

void quit(Ui& ui) {
  afterAskingToSave(ui, [](Ui& u) {
    u.workspace.recovery.discard();
    u.quitting = true;
  });
}

void offerLostWork(Ui& ui) {
  std::optional<LostWork> found = ui.workspace.recovery.findLostWork();
  if (!found) return;
  const auto lost = std::make_shared<LostWork>(std::move(*found));
  const std::string name = lost->origin.empty() ? "a document that was never saved" : utf8Of(lost->origin);
  const auto discard = [lost](Ui& u) {
    lost->copy.discard();
    offerLostWork(u);
  };
  ask(ui, "Restore your unsaved work?",
      fmt::format("Curling Lab ended without saving {} ({}).", name,
                  counted(std::ssize(lost->document.pages), "board")),
      {{"Restore", [lost](Ui& u) { u.workspace.restore(std::move(*lost)); }}, {"Discard", discard}, {"Not now"}});
}

}  // namespace curling
