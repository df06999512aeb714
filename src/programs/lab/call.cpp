#include "programs/lab/call.h"

#include "app/ui/dialogs/dialogs.h"
#include "curling/formats/encoding.h"
#include "features/files/model/levels.h"
#include "general/platform/files.h"

namespace curling {

DocumentFile fileOf(LabCall& call) {
  if (call.file.empty()) return bundled(Level::Sample);
  if (call.file == "-") return DocumentFile::fromText(readToEnd(stdin, "<stdin>", kMaxFileBytes), "<stdin>");
  if (std::error_code missing; !isLink(call.file) || std::filesystem::exists(pathFromUtf8(call.file), missing))
    return DocumentFile::open(pathFromUtf8(call.file));
  const Link link = readLink(call.file);
  if (!call.step) call.step = link.step;
  return DocumentFile::fromLink(link);
}

std::size_t boardOf(const LabCall& call, const DocumentFile& file) {
  const auto count = std::ssize(file.saved().boards);
  if (!call.board) return call.file.empty() ? kSampleSixBySix : 0;
  if (*call.board <= count) return *call.board - 1;
  file.requireWhole();
  throw std::runtime_error(say(Msg::NoSuchBoard, with<"number">(std::to_string(call.board.value_or(0))),
                               with<"file">(file.name()), with<"count">(count)));
}

void showCall(const CommandTargets& ui, const LabCall& call, DocumentFile file, std::size_t board) {
  ui.files.show(std::move(file), board);
  if (!call.search.empty()) {
    const SearchOptions options = searchFor(call.search, ui.workspace.entry());
    ui.workspace.setMode(Mode::Search);
    ui.workspace.changeView([&](ViewSettings& view) { view.search = options; });
  }
  if (call.present) ui.workspace.presentation().setActive(true);
  if (call.step) goToStep(ui.workspace, ui.notices, *call.step);
}

GivenInput inputOf(const LabCall& call) {
  readWholeFile(pathFromUtf8(call.file), kLargestSource);  // A mistyped name fails here, before a window opens.
  if (!call.standardInput.empty()) return {.text = readProgramText(call.standardInput)};
  if (call.input.empty()) return {};
  LabCall boards{.file = call.input, .board = call.board};
  const DocumentFile file = fileOf(boards);
  file.requireWhole();
  WatchOrder order;
  for (const BoardEntry& entry : file.saved().boards) order.input.push_back(entry.board);
  if (call.board) order.board = boardOf(boards, file);
  return {order};
}

void report(const std::string& line) { tellUser(forTerminal(line) + "\n"); }

}  // namespace curling
