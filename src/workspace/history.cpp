#include "workspace/history.h"

namespace curling {

void History::commit(Document document, std::size_t page, Gesture gesture) {
  if (document == this->document()) return goToPage(page);
  if (open_ && gesture == Gesture::Continued) --index_;
  states_.resize(index_ + 1);
  const bool changed = document != this->document();  // A gesture may end where it began.
  if (changed) states_.push_back({std::move(document), page_, page});
  index_ = states_.size() - 1;
  open_ = changed && gesture == Gesture::Continued;
  goToPage(page);
  ++revision_;
}

void History::undo() {
  if (!canUndo()) return;
  page_ = states_[index_--].pageBefore;
  open_ = false;
  ++revision_;
}

void History::redo() {
  if (!canRedo()) return;
  goToPage(states_[++index_].pageAfter);
  open_ = false;
  ++revision_;
}

}  // namespace curling
