#include "features/editing/model/history.h"

namespace curling {

void History::goToBoard(std::size_t board) {
  board = std::min(board, document().boards.size() - 1);
  if (board != board_) ++visit_;
  board_ = board;
}

void History::commitEntry(BoardEntry entry, Gesture gesture) {
  if (gesture == Gesture::PartOfLast) return amendEntry(std::move(entry));
  Document next = document();
  next.boards.set(board_, std::move(entry));
  commit({std::move(next), board_, board_}, gesture);
}

void History::amendEntry(BoardEntry entry) {
  states_[index_].document.boards.set(board_, std::move(entry));
  ++revision_;
}

void History::commitList(Document document, std::size_t board) {
  assert(!document.boards.empty());
  commit({std::move(document), board_, board, true}, Gesture::Single);
  ++visit_;
  goToBoard(board);
}

void History::commit(State state, Gesture gesture) {
  if (state.document == document()) return;
  if (open_ && gesture == Gesture::Continued) --index_;
  states_.resize(index_ + 1);
  const bool changed = state.document != document();  // A gesture may end where it began.
  if (changed) states_.push_back(std::move(state));
  index_ = states_.size() - 1;
  open_ = changed && gesture == Gesture::Continued;
  ++revision_;
}

void History::cross(const State& change, std::size_t board) {
  if (change.listChanged) ++visit_;
  goToBoard(board);
  open_ = false;
  ++revision_;
}

void History::undo() {
  if (!canUndo()) return;
  const State& undone = states_[index_--];
  cross(undone, undone.boardBefore);
}

void History::redo() {
  if (!canRedo()) return;
  const State& redone = states_[++index_];
  cross(redone, redone.boardAfter);
}

}  // namespace curling
