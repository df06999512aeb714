#include "ui/file_actions.h"

#include <fmt/ranges.h>

#include "formats/document_writer.h"
#include "formats/encoding.h"
#include "platform/files.h"
#include "platform/host.h"
#include "ui/dialogs/chooser.h"
#include "ui/dialogs/dialogs.h"

namespace curling {

namespace {

namespace fs = std::filesystem;

fs::path downloadsFolder() { return settingsFolder() / "downloaded"; }

}  // namespace

void FileActions::afterAskingToSave(const Then& then) {
  if (!workspace_.unsaved()) return then();
  dialogs_.ask(Msg::SaveChanges, say(Msg::HasUnsavedChanges, with<"file">(workspace_.file().name())),
               {{Msg::Save, [this, then] { save(then); }}, {Msg::DoNotSave, then}, {Msg::Cancel}});
}

void FileActions::noteRecent() {
  if (!workspace_.file().path().empty() && !inBrowser()) settings_.noteRecent(workspace_.file().path());
}

void FileActions::newDocument() {
  afterAskingToSave([this] {
    show(blankFile());
    workspace_.setMode(Mode::Edit);
  });
}

void FileActions::show(DocumentFile file, std::size_t board) {
  workspace_.open(std::move(file), board);
  noteRecent();
  const DocumentFile& opened = workspace_.file();
  if (!opened.note().empty()) notices_.show(opened.note());
  if (opened.fault().empty()) return;
  dialogs_.tell(Msg::PartlyRead, say(Msg::BoardsBeforeFault, with<"fault">(opened.fault()),
                                     with<"count">(std::ssize(opened.saved().boards))));
}

void FileActions::openPath(const fs::path& path) {
  if (!languageOf(extensionOf(path))) return openBoards(path);
  const Choice read{Msg::ReadBoardsFromIt, [this, path] { openBoards(path); }};
  if (!workspace_.program().possible())
    return dialogs_.ask(Msg::YourCodeTitle, say(Msg::NoRunningInBrowser), {{Msg::Ok}, read});
  dialogs_.ask(Msg::RunProgramTitle, say(Msg::RunProgramWarning, with<"file">(validUtf8(utf8Of(path.filename())))),
               {{Msg::RunIt, [this, path] { workspace_.openProgram(path); }}, read, {Msg::Cancel}});
}

void FileActions::browseAndRun() {
  const auto chosen = [this](const fs::path& path, Form) {
    if (languageOf(extensionOf(path))) return workspace_.openProgram(path);
    dialogs_.tell(Msg::NotOpened, inTurn({say(Msg::NotASource), say(Msg::OneLineWayByCommand)}));
  };
  const LiveProgram& program = workspace_.program();
  chooseFile(dialogs_, {.title = Msg::OpenSourceTitle,
                        .folder = program.isOpen() ? program.path().parent_path() : settings_.recentFolder(),
                        .chosen = chosen});
}

void FileActions::openBoards(const fs::path& path) {
  afterAskingToSave([this, path] {
    try {
      show(DocumentFile::open(path));
    } catch (const std::runtime_error& error) {
      dialogs_.tell(Msg::NotOpened, error.what());
    }
  });
}

void FileActions::openLink(std::string_view text) {
  try {
    afterAskingToSave([this, link = readLink(text)] {
      if (workspace_.presenting()) workspace_.setPresenting(false);
      show(DocumentFile::fromLink(link));
      workspace_.setMode(Mode::Search);
      if (link.step) goToStep(workspace_, notices_, *link.step);
    });
  } catch (const std::runtime_error& error) {
    dialogs_.tell(Msg::LinkNotOpened, error.what());
  }
}

void FileActions::browseAndOpen() {
  chooseFile(dialogs_, {.title = Msg::OpenTitle,
                        .folder = settings_.recentFolder(),
                        .chosen = [this](const fs::path& path, Form) { openPath(path); }});
}

void FileActions::openRecent() {
  dialogs_.open(recentFilesDialog(settings_.recentFiles, [this](const fs::path& path) { openPath(path); }));
}

std::optional<fs::path> FileActions::lastDownload() {
  std::error_code none;
  const fs::directory_iterator first(downloadsFolder(), none);
  return first == fs::end(first) ? std::nullopt : std::optional(first->path());
}

bool FileActions::keepDownload() const {
  if (const std::optional<fs::path> last = lastDownload()) fs::remove(*last);
  makePrivateFolder(downloadsFolder());
  try {
    saveAtomically((downloadsFolder() / workspace_.file().path().filename()).replace_extension(".curling"),
                   lessonText(workspace_.document()));
    return true;
  } catch (const FileError&) {
    return false;
  }
}

void FileActions::reopenDownload() {
  const fs::path path = lastDownload().value();
  // Read now: saving first would replace it.
  afterAskingToSave([this, name = shownPath(path), text = readWholeFile(path, SIZE_MAX)] {
    try {
      show(DocumentFile::fromText(text, name));
    } catch (const std::runtime_error& error) {
      dialogs_.tell(Msg::NotOpened, error.what());
    }
  });
}

void FileActions::write(const fs::path& path, Form form, const Then& then) {
  try {
    workspace_.save(path, form);
  } catch (const FileError& error) {
    return dialogs_.tell(Msg::NotSaved, say(Msg::NothingLost, with<"cause">(error.what())));
  }
  noteRecent();
  const std::string download = handOver(std::span(&path, 1));
  notices_.show(download.empty() ? say(Msg::Saved, with<"file">(workspace_.file().name()))
                                 : say(Msg::Downloaded, with<"file">(download)));
  // With no copy of a download, the document stays open.
  if (!download.empty() && !keepDownload()) return;
  if (then) then();
}

void FileActions::saveTo(const fs::path& path, Form form, const Then& then) {
  const std::vector<std::string> losses = workspace_.file().lossesOnSave(workspace_.document(), path, form);
  if (losses.empty()) return write(path, form, then);
  dialogs_.ask(Msg::SaveWouldDrop, fmt::to_string(fmt::join(losses, "\n")),
               {{Msg::SaveAsLesson, [this, then] { saveAs(then); }},
                {Msg::SaveAnyway, [this, path, form, then] { write(path, form, then); }},
                {Msg::Cancel}});
}

void FileActions::save(const Then& then) {
  const DocumentFile& file = workspace_.file();
  if (file.path().empty()) return saveAs(then);
  saveTo(fs::path(file.path()), file.form(), then);
}

void FileActions::saveAs(const Then& then) {
  chooseFile(dialogs_, {.title = Msg::SaveAsTitle,
                        .folder = settings_.recentFolder(),
                        .name = utf8Of(pathFromUtf8(workspace_.file().name()).stem()) + ".curling",
                        .form = Form::Lesson,
                        .chosen = [this, then](const fs::path& path, Form form) { saveTo(path, form, then); }});
}

void FileActions::quit() {
  afterAskingToSave([this] {
    workspace_.abandonUnsavedWork();
    quitting_ = true;
  });
}

bool FileActions::resume(const std::string& copy) {
  if (copy.empty()) return false;
  std::optional<LostWork> lost = workspace_.recovery().findLostWork(copy);
  if (!lost || !lost->damage.empty()) return false;
  workspace_.restore(std::move(*lost));
  notices_.show(say(Msg::WorkIsBack));
  return true;
}

void FileActions::offerLostWork() {
  std::optional<LostWork> found = workspace_.recovery().findLostWork();
  if (!found) return;
  const auto lost = std::make_shared<LostWork>(std::move(*found));
  const auto boards = std::ssize(lost->document.boards);
  const auto restore = [this, lost] {
    workspace_.restore(std::move(*lost));
    noteRecent();
  };
  const auto discard = [this, lost] {
    lost->copy.discard();
    offerLostWork();
  };
  if (!lost->damage.empty()) {
    std::vector<Choice> choices{{Msg::Restore, restore}, {Msg::Discard, discard}, {Msg::NotNow}};
    if (boards == 0) choices = {{Msg::NotNow}, {Msg::Discard, discard}};
    const std::string readable = boards == 0 ? say(Msg::NothingSalvaged) : say(Msg::Salvaged, with<"count">(boards));
    return dialogs_.ask(Msg::DamagedCopy, readable + "\n\n" + lost->damage, choices);
  }
  dialogs_.ask(Msg::RestoreWork,
               lost->origin.empty()
                   ? say(Msg::LostNewDocument, with<"count">(boards))
                   : say(Msg::LostDocument, with<"file">(shownPath(lost->origin)), with<"count">(boards)),
               {{Msg::Restore, restore}, {Msg::Discard, discard}, {Msg::NotNow}});
}

}  // namespace curling
