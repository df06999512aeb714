// The command `curling-lab export` writes pictures and pages without a window.
#include <fmt/format.h>

#include <thread>
#include "curling/formats/encoding.h"
#include "curling/formats/lesson_questions.h"
#include "curling/formats/replacing.h"
#include "curling/formats/scorm_package.h"
#include "curling/formats/titles.h"
#include "features/exporting/pictures/homework.h"
#include "features/presenting/ui/slides.h"
#include "general/image_files/png.h"
#include "general/platform/files.h"
#include "programs/lab/call.h"

namespace curling {
namespace {

constexpr PixelSize kUnseenWindow{720, 405};

static_assert(static_cast<Picture>(LabCall::Picture::Slides) == Picture::Slides, "the two lists must match");

static_assert(static_cast<FileKind>(ImageFormat::Pdf) == FileKind::Pdf, "the two lists must match");

void exportScreenshot(const LabCall& call, const DocumentFile& file, std::size_t board, ThemeName theme) {
  App app({.display = Display::None, .size = kUnseenWindow, .language = language()});
  const CommandTargets& ui = app.parts();
  const PixelSize usual = Settings{}.window;
  const PixelSize size = call.size.value_or(usual);
  ui.settings.theme = theme;
  ui.settings.reducedMotion = true;
  ui.settings.allPanels = true;
  ui.settings.scalePercent = std::max(100, std::min(size.width * 100 / usual.width, size.height * 100 / usual.height));
  ui.panels.welcome.dismiss();
  showCall(ui, call, file, board);
  do {
    app.buildFrame(1, Surface{size});
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  } while (app.busy() || ui.workspace.working());
  app.buildFrame(1, Surface{size});
  const Player* const player = ui.workspace.explorer().player();
  requireStep(player != nullptr ? player->lastStep(Side::Main) : 0, call.step.value_or(0));
  saveAtomically(pathFromUtf8(call.out), pngBytes(app.capture()));
}

std::vector<ExportItem> itemsOf(const LabCall& call, const DocumentFile& file, std::size_t chosen, ImageFormat format,
                                ThemeName theme) {
  const Document& document = file.saved();
  ExportItem item{.path = pathFromUtf8(call.out),
                  .picture = static_cast<Picture>(call.picture),
                  .title = document.shownTitle(),
                  .step = call.step,
                  .lastStep = call.lastStep,
                  .size = call.size,
                  .chosenFormat = format,
                  .sheet = {call.paper == "letter" ? PaperSize::Letter : PaperSize::A4, shownText(call.instruction),
                            call.task == "pruning" ? SheetTask::Pruning : SheetTask::Tree}};
  BoardEntry entry = document.boards[chosen];
  entry.title = boardTitleOf(entry, chosen);
  if (item.picture == Picture::Slides) {
    item.pages = slidesOf(call.board ? Document{.boards = {entry}} : document,
                          {.theme = theme, .speakerNotes = call.speakerNotes, .firstBoard = call.board ? chosen : 0});
    return {item};
  }
  if (item.picture != Picture::Worksheet) {
    item.title = entry.title.str();
    item.trace = [board = entry.board, options = searchFor(call.search, entry)] {
      return recordSearch(board, options);
    };
    if (entry.run && entry.run->board() == entry.board && call.search.empty()) item.run = entry.run;
    if (!item.run && call.search.empty()) item.recording = entry.recording();
    return {item};
  }
  std::vector<SheetExercise> exercises;
  for (std::size_t index = 0; index < document.boards.size(); ++index) {
    if (call.board && index != chosen) continue;
    const BoardEntry& each = document.boards[index];
    exercises.push_back({boardTitleOf(each, index), each.board, searchFor(call.search, each), index + 1});
  }
  return worksheetItems(item, exercises, !call.board);
}

void runJob(const std::vector<ExportItem>& items, ThemeName theme, const std::function<void(std::size_t)>& written) {
  Window window(kUnseenWindow, Display::None);
  ExportJob job(items, themeOf(theme));
  while (!job.done()) {
    const std::size_t before = job.written();
    window.beginFrame(1);
    job.advance(window);
    Window::endFrame();
    const bool finishedOne = job.written() > before;
    if (isTerminal(stderr))
      fmt::print(stderr, "\r{}\x1b[K",
                 finishedOne ? "" : say(Msg::ExportProgress, with<"percent">(std::llround(100 * job.progress()))));
    if (finishedOne) written(before);
  }
  for (const std::string& note : job.notes()) report("curling-lab: " + note);
}

DocumentFile wholeFileOf(LabCall& call) {
  DocumentFile file = fileOf(call);
  file.requireWhole();
  if (!file.note().empty()) report(file.note());
  const SharedList<BoardEntry>& boards = file.saved().boards;
  if (std::any_of(boards.begin(), boards.end(), hasUndecodedTitle))
    report("curling-lab: " + undecodedNote(file.name()));
  return file;
}

ExitStatus exportPage(LabCall call, FileKind kind) {
  if (call.shapesPicture) {
    report("curling-lab: " + say(Msg::FlagsForPage));
    return ExitStatus::WrongCall;
  }
  const DocumentFile file = wholeFileOf(call);
  const SharedList<BoardEntry>& boards = file.saved().boards;
  Sharing sharing{{boardOf(call, file)}, call.speakerNotes, call.packs, kind == FileKind::Package};
  if (!call.board) {
    for (std::size_t index = 0; index < boards.size(); ++index) sharing.boards.insert(index);
  }
  const std::string page = exportedLesson(file.saved(), sharing, file.name());
  const bool replaces = wouldReplace(pathFromUtf8(call.out), kind, {{call.file}, call.force});
  saveAtomically(pathFromUtf8(call.out), page);
  if (replaces) report("curling-lab: " + say(Msg::Replaced, with<"file">(call.out)));
  for (const std::size_t index : sharing.boards) {
    if (const std::string name = nameOfSourceIn(boards[index]); !name.empty())
      report("curling-lab: " +
             say(Msg::PageHoldsSource, with<"number">(std::to_string(index + 1)), with<"file">(name)));
  }
  if (!markedQuestionsOf(studentsCopyOf(file.saved(), sharing)).empty())
    report("curling-lab: " + say(Msg::Note, with<"text">(say(Msg::NotForExams))));
  return ExitStatus::Done;
}

}  // namespace

ExitStatus exportPictures(LabCall call) {
  const std::filesystem::path out = pathFromUtf8(call.out);
  const std::filesystem::path named = call.format.empty() ? out : std::filesystem::path("named." + call.format);
  const std::string extension = extensionOf(named);
  if (extension == ".html" || extension == ".htm") return exportPage(call, FileKind::Page);
  if (extension == ".zip") return exportPage(call, FileKind::Package);
  if (call.speakerNotes && call.picture != LabCall::Picture::Slides) throw WrongCall(say(Msg::NotesNeedSlidesOrPage));
  if (call.packs) throw WrongCall(say(Msg::PacksNeedPage));
  if (!canShow(language())) throw std::runtime_error(say(Msg::NoCjkFont));
  const bool worksheets = call.picture == LabCall::Picture::Worksheet;
  std::optional<ImageFormat> format = formatOf(named);
  if (!format && isStream(out)) format = call.picture == LabCall::Picture::Slides ? ImageFormat::Pdf : ImageFormat::Png;
  if (!format || !goesWith(static_cast<Picture>(call.picture), *format) || (worksheets && isStream(out))) {
    report("curling-lab: " + (worksheets && isStream(out) ? say(Msg::WorksheetToStream) : say(Msg::BadOutFlag)));
    return ExitStatus::WrongCall;
  }
  const DocumentFile file = wholeFileOf(call);
  const std::size_t board = boardOf(call, file);
  const ThemeName theme = call.theme == "dark" ? ThemeName::Dark : ThemeName::Light;
  const std::vector<ExportItem> items = itemsOf(call, file, board, *format, theme);
  std::vector<bool> replaces;
  replaces.reserve(items.size());
  for (const ExportItem& item : items) {
    replaces.push_back(wouldReplace(item.path, static_cast<FileKind>(item.format()), {{call.file}, call.force}));
  }
  const auto written = [&](std::size_t index) {
    const std::string name = utf8Of(items[index].path);
    if (replaces[index]) {
      report("curling-lab: " + say(Msg::Replaced, with<"file">(name)));
    } else if (items[index].path != out) {
      report("curling-lab: " + say(Msg::Wrote, with<"file">(name)));
    }
  };
  if (format == ImageFormat::Png && call.picture == LabCall::Picture::Window) {
    exportScreenshot(call, file, board, theme);
    written(0);
  } else {
    runJob(items, theme, written);
  }
  return ExitStatus::Done;
}

}  // namespace curling
