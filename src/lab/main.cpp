// curling-lab: the window, and its pictures without one.
#include <fmt/format.h>

#include "arguments/arguments.h"
#include "export/png.h"
#include "platform/files.h"
#include "ui/app.h"
#include "ui/dialogs/dialogs.h"
#include "workspace/levels.h"

namespace curling {
namespace {

constexpr Size kUnseenWindow{720, 405};

static_assert(static_cast<Picture>(LabCall::Picture::Worksheet) == Picture::Worksheet, "the two lists must match");

DocumentFile fileOf(const LabCall& call) {
  if (call.file.empty()) return bundled(Level::Sample);
  if (call.file == "-") return DocumentFile::fromText(readToEnd(stdin, "<stdin>", kMaxFileBytes), "<stdin>");
  return DocumentFile::open(pathFromUtf8(call.file));
}

std::size_t boardOf(const LabCall& call, const DocumentFile& file) {
  const auto count = std::ssize(file.saved().boards);
  if (call.board <= count) return call.board ? *call.board - 1 : (call.file.empty() ? kSampleSixBySix : 0);
  if (!file.fault().empty()) throw LocatedError(file.fault());
  throw std::runtime_error(say(Msg::NoSuchBoard, with<"number">(std::to_string(call.board.value_or(0))),
                               with<"file">(file.name()), with<"count">(count)));
}

void showCall(const CommandTargets& ui, const LabCall& call, DocumentFile file, std::size_t board) {
  ui.files.show(std::move(file), board);
  if (call.search) ui.workspace.changeView([&](ViewSettings& view) { view.search = *call.search; });
  if (call.present) ui.workspace.setPresenting(true);
  if (call.step) goToStep(ui.workspace, ui.notices, *call.step);
}

void exportScreenshot(const LabCall& call, const DocumentFile& file, std::size_t board, ThemeName theme) {
  App app({.display = Window::Display::None, .size = kUnseenWindow});
  const CommandTargets& ui = app.parts();
  const Size usual = Settings{}.window;
  const Size size = call.size.value_or(usual);
  ui.settings.theme = theme;
  ui.settings.reducedMotion = true;
  ui.settings.scalePercent = std::max(100, std::min(size.width * 100 / usual.width, size.height * 100 / usual.height));
  ui.panels.welcome.dismiss();
  showCall(ui, call, file, board);
  do {
    app.buildFrame(1, size);
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  } while (app.busy() || ui.workspace.working());
  app.buildFrame(1, size);
  requireStep(ui.workspace.explorer().playback()->trace(), call.step.value_or(0));
  saveAtomically(pathFromUtf8(call.out), pngBytes(app.capture()));
}

std::vector<ExportItem> itemsOf(const LabCall& call, const Document& document, std::size_t chosen) {
  std::vector<ExportItem> items;
  const bool worksheets = call.picture == LabCall::Picture::Worksheet;
  for (std::size_t index = 0; index < document.boards.size(); ++index) {
    if (index != chosen && (!worksheets || call.board)) continue;
    const BoardEntry& entry = *document.boards[index];
    const SearchOptions options = call.search.value_or(entry.search.value_or(SearchOptions{}));
    const ExportItem item{pathFromUtf8(call.out),
                          static_cast<Picture>(call.picture),
                          Workspace::titleOf(entry, index),
                          [&entry, options] { return recordSearch(entry.board, options); },
                          call.step,
                          call.lastStep,
                          call.size};
    if (!worksheets) return {item};
    std::ranges::copy(worksheetItems(item, entry.board, options, call.board ? std::nullopt : std::optional(index + 1)),
                      std::back_inserter(items));
  }
  return items;
}

ExitStatus exportPictures(const LabCall& call) {
  const std::optional<ImageFormat> format = formatOf(pathFromUtf8(call.out));
  if (!format || (format == ImageFormat::Gif && call.picture == LabCall::Picture::Worksheet)) {
    fmt::print(stderr, "curling-lab: {}\n", say(Msg::BadOutFlag));
    return ExitStatus::WrongCall;
  }
  const DocumentFile file = fileOf(call);
  if (!file.fault().empty()) throw LocatedError(file.fault());
  const std::size_t board = boardOf(call, file);
  const ThemeName theme = call.theme == "dark" ? ThemeName::Dark : ThemeName::Light;
  if (format == ImageFormat::Png && call.picture == LabCall::Picture::Window) {
    exportScreenshot(call, file, board, theme);
    return ExitStatus::Done;
  }
  Window window(kUnseenWindow, Window::Display::None);
  ExportJob job(itemsOf(call, file.saved(), board), themeOf(theme));
  while (!job.done()) {
    window.beginFrame(1);
    job.advance(window);
    Window::endFrame();
    if (isTerminal(stderr))
      fmt::print(stderr, "\r{}\x1b[K",
                 job.done() ? "" : say(Msg::ExportProgress, with<"percent">(std::llround(100 * job.progress()))));
  }
  return ExitStatus::Done;
}

ExitStatus run(const std::vector<std::string>& arguments) {
  const std::variant<LabCall, ExitStatus> parsed = parseLabCall(arguments);
  const auto* const call = std::get_if<LabCall>(&parsed);
  if (call == nullptr) return std::get<ExitStatus>(parsed);
  if (call->exporting) return exportPictures(*call);
  DocumentFile file = fileOf(*call);
  const std::size_t board = boardOf(*call, file);
  App app({.settingsFolder = settingsFolder()});
  showCall(app.parts(), *call, std::move(file), board);
  app.parts().files.offerLostWork();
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
