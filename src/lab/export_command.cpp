// curling-lab export: pictures and pages without a window.
#include <fmt/format.h>

#include <thread>
#include "export/png.h"
#include "formats/lesson_page.h"
#include "formats/replacing.h"
#include "lab/call.h"
#include "platform/files.h"

namespace curling {
namespace {

constexpr Size kUnseenWindow{720, 405};

static_assert(static_cast<Picture>(LabCall::Picture::Worksheet) == Picture::Worksheet, "the two lists must match");

static_assert(static_cast<FileKind>(ImageFormat::Gif) == FileKind::Gif, "the two lists must match");

void exportScreenshot(const LabCall& call, const DocumentFile& file, std::size_t board, ThemeName theme) {
  App app({.display = Display::None, .size = kUnseenWindow});
  const CommandTargets& ui = app.parts();
  const Size usual = Settings{}.window;
  const Size size = call.size.value_or(usual);
  ui.settings.theme = theme;
  ui.settings.reducedMotion = true;
  ui.settings.scalePercent = std::max(100, std::min(size.width * 100 / usual.width, size.height * 100 / usual.height));
  ui.panels.welcome.dismiss();
  showCall(ui, call, file, board);
  do {
    app.buildFrame(1, Surface{size});
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  } while (app.busy() || ui.workspace.working());
  app.buildFrame(1, Surface{size});
  const std::optional<RunView> run = ui.workspace.runView();
  requireStep(run ? run->replay.steps() : ui.workspace.explorer().playback()->trace().steps(), call.step.value_or(0));
  saveAtomically(pathFromUtf8(call.out), pngBytes(app.capture()));
}

std::vector<ExportItem> itemsOf(const LabCall& call, const Document& document, std::size_t chosen) {
  std::vector<ExportItem> items;
  const bool worksheets = call.picture == LabCall::Picture::Worksheet;
  for (std::size_t index = 0; index < document.boards.size(); ++index) {
    if (index != chosen && (!worksheets || call.board)) continue;
    const BoardEntry& entry = document.boards[index];
    const SearchOptions options = call.search.value_or(entry.search.value_or(SearchOptions{}));
    ExportItem item{pathFromUtf8(call.out),
                    static_cast<Picture>(call.picture),
                    Workspace::titleOf(entry, index),
                    [&entry, options] { return recordSearch(entry.board, options); },
                    call.step,
                    call.lastStep,
                    call.size};
    if (entry.run && entry.run->board() == entry.board && !call.search) item.run = entry.run;
    if (!worksheets) return {item};
    std::ranges::copy(worksheetItems(item, entry.board, options, call.board ? std::nullopt : std::optional(index + 1)),
                      std::back_inserter(items));
  }
  return items;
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
}

DocumentFile wholeFileOf(LabCall& call) {
  DocumentFile file = fileOf(call);
  if (!file.fault().empty()) throw LocatedError(file.fault());
  if (!file.note().empty()) report(file.note());
  return file;
}

ExitStatus exportPage(LabCall call) {
  if (call.shapesPicture) {
    report("curling-lab: " + say(Msg::FlagsForPage));
    return ExitStatus::WrongCall;
  }
  const DocumentFile file = wholeFileOf(call);
  const std::string page = lessonPage(file.saved(), file.name(), boardOf(call, file));
  const bool replaces = wouldReplace(pathFromUtf8(call.out), FileKind::Page, call.force);
  saveAtomically(pathFromUtf8(call.out), page);
  if (replaces) report("curling-lab: " + say(Msg::Replaced, with<"file">(call.out)));
  return ExitStatus::Done;
}

}  // namespace

ExitStatus exportPictures(LabCall call) {
  const std::filesystem::path out = pathFromUtf8(call.out);
  const std::filesystem::path named = call.format.empty() ? out : std::filesystem::path("named." + call.format);
  if (const std::string extension = extensionOf(named); extension == ".html" || extension == ".htm")
    return exportPage(call);
  const bool worksheets = call.picture == LabCall::Picture::Worksheet;
  std::optional<ImageFormat> format = formatOf(named);
  if (!format && isStream(out)) format = ImageFormat::Png;
  if (!format || (worksheets && (format == ImageFormat::Gif || isStream(out)))) {
    report("curling-lab: " + (isStream(out) ? say(Msg::WorksheetToStream) : say(Msg::BadOutFlag)));
    return ExitStatus::WrongCall;
  }
  const DocumentFile file = wholeFileOf(call);
  const std::size_t board = boardOf(call, file);
  std::vector<ExportItem> items = itemsOf(call, file.saved(), board);
  std::vector<bool> replaces;
  for (ExportItem& item : items) {
    item.chosenFormat = format;
    replaces.push_back(wouldReplace(item.path, static_cast<FileKind>(item.format()), call.force));
  }
  const auto written = [&](std::size_t index) {
    const std::string name = utf8Of(items[index].path);
    if (replaces[index]) {
      report("curling-lab: " + say(Msg::Replaced, with<"file">(name)));
    } else if (items[index].path != out) {
      report("curling-lab: " + say(Msg::Wrote, with<"file">(name)));
    }
  };
  const ThemeName theme = call.theme == "dark" ? ThemeName::Dark : ThemeName::Light;
  if (format == ImageFormat::Png && call.picture == LabCall::Picture::Window) {
    exportScreenshot(call, file, board, theme);
    written(0);
  } else {
    runJob(items, theme, written);
  }
  return ExitStatus::Done;
}

}  // namespace curling
