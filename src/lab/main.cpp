// curling-lab: the window, and its pictures without one.
#include <fmt/format.h>

#include "arguments/arguments.h"
#include "export/png.h"
#include "platform/files.h"
#include "search/words.h"
#include "ui/actions.h"
#include "ui/app.h"
#include "ui/file_actions.h"
#include "workspace/levels.h"

namespace curling {
namespace {

static_assert(static_cast<Picture>(LabCall::Picture::Worksheet) == Picture::Worksheet, "the two lists must match");

DocumentFile fileOf(const LabCall& call) {
  if (call.file.empty()) return bundled(Level::Sample);
  if (call.file == "-") return DocumentFile::fromText(readToEnd(stdin, "<stdin>", kMaxFileBytes), "<stdin>");
  return DocumentFile::open(pathFromUtf8(call.file));
}

std::size_t pageOf(const LabCall& call, const DocumentFile& file) {
  const auto count = std::ssize(file.saved().pages);
  if (call.board <= count) return call.board ? *call.board - 1 : (call.file.empty() ? kSampleSixBySix : 0);
  if (!file.fault().empty()) throw LocatedError(file.fault());
  throw std::runtime_error(
      fmt::format("there is no board {}: {} has {}", call.board.value_or(0), file.name(), counted(count, "board")));
}

void showCall(Ui& ui, const LabCall& call, DocumentFile file, std::size_t page) {
  showFile(ui, std::move(file), page);
  if (call.search) ui.changeView([&](View& view) { view.search = *call.search; });
  if (call.present) present(ui, true);
  if (!call.step) return;
  ui.workspace.explorer.whenReady([&ui, step = *call.step](Playback& playback) {
    playback.seek({Side::Main, step});
    if (playback.step() != step) ui.notify(fmt::format("There is no step {}; this is the last.", grouped(step)));
  });
}

void exportScreenshot(App& app, const LabCall& call) {
  Workspace& workspace = app.ui().workspace;
  const Size size = call.size.value_or(Settings{}.window);
  workspace.settings.reducedMotion = true;
  workspace.settings.scalePercent = std::max(100, std::min(size.width * 100 / 1440, size.height * 100 / 900));
  app.ui().welcome = false;
  do {
    app.buildFrame(1, size);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  } while (app.busy() || workspace.explorer.recording() || workspace.insights.working());
  app.buildFrame(1, size);
  requireStep(workspace.playback().recording(), call.step.value_or(0));
  saveAtomically(pathFromUtf8(call.out), pngBytes(app.capture()));
}

std::vector<ExportItem> itemsOf(const LabCall& call, const Document& document, std::size_t chosen) {
  std::vector<ExportItem> items;
  const bool worksheets = call.picture == LabCall::Picture::Worksheet;
  for (std::size_t index = 0; index < document.pages.size(); ++index) {
    if (index != chosen && (!worksheets || call.board)) continue;
    const Page& page = *document.pages[index];
    const SearchOptions options = call.search.value_or(page.search.value_or(SearchOptions{}));
    const ExportItem item{pathFromUtf8(call.out),
                          static_cast<Picture>(call.picture),
                          Workspace::titleOf(page, index),
                          [&page, options] { return std::make_shared<const Recording>(page.board, options); },
                          call.step,
                          call.lastStep,
                          call.size};
    if (!worksheets) return {item};
    std::ranges::copy(worksheetItems(item, page.board, options, call.board ? std::nullopt : std::optional(index + 1)),
                      std::back_inserter(items));
  }
  return items;
}

ExitStatus exportPictures(const LabCall& call) {
  const std::optional<ImageFormat> format = formatOf(pathFromUtf8(call.out));
  if (!format || (format == ImageFormat::Gif && call.picture == LabCall::Picture::Worksheet)) {
    fmt::print(stderr, "curling-lab: --out must end in .png, .svg or, except for a worksheet, .gif\n");
    return ExitStatus::WrongCall;
  }
  const DocumentFile file = fileOf(call);
  if (!file.fault().empty()) throw LocatedError(file.fault());
  const std::size_t page = pageOf(call, file);
  const ThemeName theme = call.theme == "dark" ? ThemeName::Dark : ThemeName::Light;
  App app({.display = Window::Display::None, .size = Size{720, 405}});
  if (format == ImageFormat::Png && call.picture == LabCall::Picture::Window) {
    app.ui().workspace.settings.theme = theme;
    showCall(app.ui(), call, file, page);
    exportScreenshot(app, call);
    return ExitStatus::Done;
  }
  ExportJob job(itemsOf(call, file.saved(), page), themeOf(theme));
  app.ui().open([&job](Ui& ui) { job.advance(ui.window); });
  while (!job.done()) {
    app.buildFrame(1);
    if (isTerminal(stderr))
      fmt::print(stderr, "\r{}\x1b[K", job.done() ? "" : fmt::format("{:.0f}% (Ctrl+C cancels)", 100 * job.progress()));
  }
  return ExitStatus::Done;
}

ExitStatus run(const std::vector<std::string>& arguments) {
  const std::variant<LabCall, ExitStatus> parsed = parseLabCall(arguments);
  const auto* const call = std::get_if<LabCall>(&parsed);
  if (call == nullptr) return std::get<ExitStatus>(parsed);
  if (call->exporting) return exportPictures(*call);
  DocumentFile file = fileOf(*call);
  const std::size_t page = pageOf(*call, file);
  App app({.settingsFolder = settingsFolder()});
  showCall(app.ui(), *call, std::move(file), page);
  offerLostWork(app.ui());
  app.run();
  return ExitStatus::Done;
}

}  // namespace
}  // namespace curling

int main(int count, char** arguments) {
  curling::prepareStreams();
  try {
    return static_cast<int>(curling::run(curling::argumentsOf(count, arguments)));
  } catch (const curling::LocatedError& error) {
    std::fprintf(stderr, "%s\n", error.what());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "curling-lab: %s\n", error.what());
  }
  return static_cast<int>(curling::ExitStatus::Failed);
}
