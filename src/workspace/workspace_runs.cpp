// A learner's program: running it, and giving each run its board in the document.
#include "platform/files.h"
#include "workspace/board_list.h"

namespace curling {

void Workspace::showRun() {
  const SharedRun& run = entry().run;
  player_.show(run && run->board() == board() ? run : SharedRun{});
}

void Workspace::openProgram(const std::filesystem::path& path, WatchOrder order) {
  if (presenting_) setPresenting(false);
  setMode(Mode::Code);
  program_.open(path, std::move(order));
}

// The board that it failed comes first, so that a pass is never claimed while that still fails.
void Workspace::runAgain() {
  const SharedRun& run = entry().run;
  if (!run || run->name != program_.name() || run->finding >= Finding::NoneFails)
    return program_.open(program_.path(), {});
  const std::vector<Board> input = inputHere();
  program_.open(program_.path(), {input, input.size() - 1}, true);
}

std::vector<Board> Workspace::inputHere() const {
  std::vector<Board> input = entry().run ? entry().run->input : std::vector<Board>(1);
  input.back() = board();
  return input;
}

void Workspace::runHere() {
  triedOn_ = board();
  program_.runOn(inputHere());
}

void Workspace::tendProgram() {
  if (mode_ != Mode::Code || presenting_ || painting()) return;
  if (std::optional<Run> run = program_.take()) {
    triedOn_.reset();
    if (program_.opening()) {
      placeRun(std::move(*run));
    } else if (run->board() == board()) {
      BoardEntry ran = entry();
      ran.run = std::move(*run);
      // A run that an edit has called for is undone with that edit.
      change([&] {
        entry().run ? history_.amendEntry(std::move(ran)) : history_.commitEntry(std::move(ran), Gesture::Single);
      });
    }
  }
  const bool outdated = entry().run && player_.replay() == nullptr && program_.made(*entry().run);
  if (outdated && triedOn_ != board() && !(program_.working() && program_.opening())) runHere();
}

void Workspace::placeRun(const SharedRun& run) {
  if (file_.path().empty() && !unsaved_) {
    const Document document{.boards = {entryOf(run)}};
    showFile(DocumentFile(document, withoutExtension(run->name)), document, 0);
  } else if (entry().run && entry().run->name == run->name && entry().stops.empty()) {
    editEntry([&](BoardEntry& edited) {
      edited.board = run->board();
      edited.run = run;
    });
  } else {
    insertBoard(*this, entryOf(run));
  }
}

}  // namespace curling
