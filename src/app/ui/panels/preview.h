// A Preview is another step's board, shown for a while in place of the current one.
#pragma once

#include "features/searching/model/search_view.h"

namespace curling {

struct Preview {
  Step step = 0;
  std::string caption;
};

// A click pins a preview. It lasts until the search moves or changes, or until the same thing is clicked again.
class PinnedPreview {
 public:
  std::optional<Preview> of(const SearchView* view) {
    if (view == nullptr || where_ != whereIs(*view) || view->quiz.prompt) preview_.reset();
    return preview_;
  }
  bool shows(const SearchView& view, Step step) { return of(&view) && preview_->step == step; }
  void toggle(const SearchView& view, Preview preview) {
    preview_ = shows(view, preview.step) ? std::nullopt : std::optional(std::move(preview));
    where_ = whereIs(view);
  }

 private:
  using Where = std::tuple<Step, SearchOptions, Board>;
  static Where whereIs(const SearchView& view) { return {view.trace.step(), view.trace.options(), view.trace.board()}; }

  std::optional<Preview> preview_;
  Where where_;
};

}  // namespace curling
