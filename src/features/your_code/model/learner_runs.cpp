#include "features/your_code/model/learner_runs.h"

#include "app/model/workspace.h"
#include "features/editing/model/board_list.h"
#include "general/platform/files.h"

namespace curling {

void LearnerRuns::open(const std::filesystem::path& path, WatchOrder order) {
  if (workspace_.presentation().active()) workspace_.presentation().setActive(false);
  workspace_.setMode(Mode::Code);
  program_.open(path, std::move(order));
}

// The board that the program failed is tried first, so that a pass is never claimed while that board still fails.
void LearnerRuns::runAgain() {
  const SharedRun& run = workspace_.entry().run;
  if (!run || run->name != program_.name() || run->finding >= Finding::NoneFails)
    return program_.open(program_.path(), {});
  const std::vector<Board> input = inputHere();
  program_.open(program_.path(), {input, input.size() - 1}, true);
}

std::vector<Board> LearnerRuns::inputHere() const {
  const SharedRun& run = workspace_.entry().run;
  std::vector<Board> input = run ? run->input : std::vector<Board>(1);
  input.back() = workspace_.board();
  return input;
}

void LearnerRuns::runHere() {
  triedOn_ = workspace_.board();
  program_.runOn(inputHere());
}

void LearnerRuns::update() {
  if (workspace_.mode() != Mode::Code || workspace_.presentation().active() || workspace_.painting()) return;
  if (std::optional<Run> run = program_.take()) {
    triedOn_.reset();
    if (program_.opening()) {
      placeRun(std::move(*run));
    } else if (run->board() == workspace_.board()) {
      // A run that an edit has caused is undone with that edit.
      const auto gesture = workspace_.entry().run ? History::Gesture::PartOfLast : History::Gesture::Single;
      workspace_.editEntry([&](BoardEntry& edited) { edited.run = std::move(*run); }, gesture);
    }
  }
  const SharedRun& shown = workspace_.entry().run;
  const bool outdated = shown && shown->board() != workspace_.board() && program_.made(*shown);
  if (outdated && triedOn_ != workspace_.board() && !(program_.working() && program_.opening())) runHere();
}

void LearnerRuns::placeRun(const SharedRun& run) {
  const BoardEntry& entry = workspace_.entry();
  if (workspace_.file().path().empty() && !workspace_.unsaved()) {
    const Document document{.boards = {entryOf(run)}};
    workspace_.showFile(DocumentFile(document, withoutExtension(run->name)), document, 0);
  } else if (entry.run && entry.run->name == run->name && entry.stops.empty()) {
    workspace_.editEntry([&](BoardEntry& edited) {
      edited.board = run->board();
      edited.run = run;
    });
  } else {
    insertBoard(workspace_, entryOf(run));
  }
}

}  // namespace curling
