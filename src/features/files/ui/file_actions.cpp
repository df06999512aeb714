#include "features/files/ui/file_actions.h"

#include <fmt/ranges.h>

#include <sstream>

#include "app/ui/dialogs/dialogs.h"
#include "curling/formats/encoding.h"
#include "curling/formats/titles.h"
#include "features/editing/model/board_list.h"
#include "features/files/ui/chooser.h"
#include "features/files/ui/written_files.h"
#include "features/marking/model/class_marks.h"
#include "general/platform/encodings.h"
#include "general/platform/files.h"
#include "general/platform/host.h"

namespace curling {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostSamples = 3;

// This returns the first few lines that are not UTF-8.
std::vector<std::string> undecodedLinesOf(const std::string& bytes) {
  std::vector<std::string> samples;
  std::istringstream lines(bytes);
  for (std::string line; samples.size() < kMostSamples && std::getline(lines, line);) {
    if (!isUtf8(line)) samples.emplace_back(trimmed(line, " \t\r"));
  }
  return samples;
}

std::vector<std::string> titleBytesOf(const Document& document) {
  std::vector<std::string> samples;
  for (const BoardEntry& entry : document.boards) {
    if (samples.size() < kMostSamples && !entry.titleBytes.empty()) samples.push_back(entry.titleBytes.str());
  }
  return samples;
}

}  // namespace

void FileActions::afterAskingToSave(const Then& then) {
  if (!workspace_.unsaved()) return then();
  dialogs_.ask(Msg::SaveChanges, say(Msg::HasUnsavedChanges, with<"file">(workspace_.file().name())),
               {{Msg::Save, [this, then] { save(then); }}, {Msg::DoNotSave, then}, {Msg::Cancel}});
}

void FileActions::noteRecent() {
  if (!workspace_.file().path().empty() && !inBrowser()) settings_.noteRecent(workspace_.file().path());
}

void FileActions::newDocument(Mode mode) {
  afterAskingToSave([this, mode] {
    show(blankFile());
    workspace_.setMode(mode);
  });
}

void FileActions::show(DocumentFile file, std::size_t board) {
  workspace_.open(std::move(file), board);
  noteRecent();
  const DocumentFile& opened = workspace_.file();
  const SharedList<BoardEntry>& boards = opened.saved().boards;
  const std::vector<std::string> samples = titleBytesOf(opened.saved());
  const bool undecoded = std::any_of(boards.begin(), boards.end(), hasUndecodedTitle);
  const bool decoded = !samples.empty() && !undecoded && opened.form() != Form::Lesson;
  const std::string note = inTurn({opened.reservations().noteSentences,
                                   decoded ? say(Msg::ReadAsEncoding, with<"encoding">(statedEncoding())) : ""});
  if (!note.empty()) notices_.show(note);
  if (undecoded) askForEncoding(samples);
  if (opened.fault().empty()) return;
  dialogs_.tell(Msg::PartlyRead, say(Msg::BoardsBeforeFault, with<"fault">(opened.reservations().faultSentence),
                                     with<"count">(std::ssize(opened.saved().boards))));
}

void FileActions::openPath(const fs::path& path) {
  std::error_code missing;
  if (extensionOf(path) == ".zip" || is_directory(path, missing) || holdsAnswers(path)) return openClass(path);
  if (!languageOf(extensionOf(path))) return openBoards(path);
  if (inBrowser()) return runSource(path);  // There it can do no harm.
  const Choice read{Msg::ReadBoardsFromIt, [this, path] { openBoards(path); }};
  dialogs_.ask(Msg::RunProgramTitle, say(Msg::RunProgramWarning, with<"file">(shownName(path.filename()))),
               {{Msg::RunIt, [this, path] { runSource(path); }}, read, {Msg::Cancel}});
}

void FileActions::browseAndRun() {
  const auto chosen = [this](const fs::path& path, Form) {
    if (languageOf(extensionOf(path))) return runSource(path);
    dialogs_.tell(Msg::NotOpened, inTurn({say(Msg::NotASource), say(Msg::OneLineWayByCommand)}));
  };
  const SourceFile& program = workspace_.learner().file();
  chooseFile(dialogs_, {.title = Msg::OpenSourceTitle,
                        .folder = program.isOpen() ? program.path().parent_path() : settings_.recentFolder(),
                        .chosen = chosen});
}

void FileActions::openBoards(const fs::path& path) {
  afterAskingToSave([this, path] {
    try {
      show(DocumentFile::open(path));
    } catch (const std::runtime_error& error) {
      dialogs_.tell(Msg::NotOpened, sentenceOf(error));
    }
  });
}

void FileActions::openLink(std::string_view text) {
  try {
    const Link link = readLink(text);
    afterAskingToSave([this, link, file = DocumentFile::fromLink(link)] {
      if (workspace_.presentation().active()) workspace_.presentation().setActive(false);
      show(file);
      workspace_.setMode(link.example.empty() ? Mode::Search : Mode::Code);
      if (link.step) goToStep(workspace_, notices_, *link.step);
    });
  } catch (const std::runtime_error& error) {
    dialogs_.tell(Msg::LinkNotOpened, sentenceOf(error));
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

void FileActions::write(const fs::path& path, Form form, const Then& then) {
  try {
    workspace_.save(path, form);
  } catch (const FileError& error) {
    return dialogs_.tell(Msg::NotSaved, say(Msg::NothingLost, with<"cause">(sentenceOf(error))));
  }
  noteRecent();
  const bool isDownload = announceSaved(notices_, path);
  // If no copy of the download could be kept, the document stays open.
  if (isDownload && !copies_.keepDownload()) return;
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

void FileActions::writeProgram(const fs::path& path, const Then& then) {
  if (!languageOf(extensionOf(path))) return dialogs_.tell(Msg::NotSaved, say(Msg::NotASource));
  try {
    workspace_.learner().saveAs(path);
    announceSaved(notices_, path);
  } catch (const FileError& error) {
    return dialogs_.tell(Msg::NotSaved, say(Msg::NothingLost, with<"cause">(sentenceOf(error))));
  }
  if (then) then();
}

void FileActions::saveProgramAs() {
  const SourceFile& file = workspace_.learner().file();
  chooseFile(dialogs_, {.title = Msg::SaveProgramTitle,
                        .folder = file.isOpen() ? file.path().parent_path() : settings_.recentFolder(),
                        .name = workspace_.learner().program().shownName(),
                        .chosen = [this](const fs::path& path, Form) { writeProgram(path); }});
}

// An edited program goes to its own file first. The document follows if it has a file, or if its changes would be lost.
void FileActions::save(const Then& then) {
  if (!workspace_.learner().hasUnsavedEdits()) return saveDocument(then);
  const Then saveTheRest = [this, then] {
    if (workspace_.file().path().empty() && !(then && workspace_.unsaved())) {
      if (then) then();
      return;
    }
    saveDocument([this, then] {
      notices_.show(say(Msg::SavedBoth, with<"program">(workspace_.learner().file().name()),
                        with<"file">(workspace_.file().name())));
      if (then) then();
    });
  };
  const SourceFile& file = workspace_.learner().file();
  const Then writeIt = [this, path = file.path(), saveTheRest] { writeProgram(path, saveTheRest); };
  const std::vector<std::string> losses = file.lossesOnSave();
  if (losses.empty()) return writeIt();
  dialogs_.ask(Msg::SaveWouldDrop, fmt::to_string(fmt::join(losses, "\n")),
               {{Msg::SaveProgramAs, [this] { saveProgramAs(); }}, {Msg::SaveAnyway, writeIt}, {Msg::Cancel}});
}

void FileActions::saveDocument(const Then& then) {
  const DocumentFile& file = workspace_.file();
  if (file.path().empty()) return saveAs(then);
  saveTo(fs::path(file.path()), file.form(), then);
}

void FileActions::saveAs(const Then& then) {
  chooseFile(dialogs_, {.title = Msg::SaveAsTitle,
                        .folder = settings_.recentFolder(),
                        .name = withoutExtension(workspace_.file().name()) + ".curling",
                        .form = Form::Lesson,
                        .chosen = [this, then](const fs::path& path, Form form) { saveTo(path, form, then); }});
}

void FileActions::quit() {
  afterAskingToSave([this] {
    workspace_.abandonUnsavedWork();
    quitting_ = true;
  });
}

void FileActions::askForEncoding(const std::vector<std::string>& samples, const Then& then) {
  dialogs_.open(encodingDialog(samples, [this, then](const std::optional<std::string>& encoding) {
    if (encoding) {
      settings_.encoding = *encoding;
      stateEncoding(*encoding);
      decodeTitlesAgain(workspace_);
    }
    if (then) then();
  }));
}

void FileActions::chooseEncoding() { askForEncoding(titleBytesOf(workspace_.document())); }

void FileActions::runSource(const fs::path& path, const GivenInput& input) {
  const Then run = [this, path, input] {
    try {
      workspace_.learner().open(path, input);
    } catch (const FileError& error) {
      dialogs_.tell(Msg::NotOpened, sentenceOf(error));
    }
  };
  try {
    const std::string bytes = decodedText(readWholeFile(path, kLargestSource));
    if (!decodedAsStated(bytes)) return askForEncoding(undecodedLinesOf(bytes), run);
    if (!isUtf8(bytes)) notices_.show(say(Msg::ReadAsEncoding, with<"encoding">(statedEncoding())));
  } catch (const FileError& error) {
    return dialogs_.tell(Msg::NotOpened, sentenceOf(error));
  }
  run();
}

}  // namespace curling
