// Undo and redo: a list of documents and an index.
#pragma once

#include "formats/document.h"

namespace curling {

class History {
 public:
  // Changes that are Continued fold into the one before, until finish(): a stroke, or typing in one field.
  enum class Gesture : std::uint8_t { Single, Continued };

  explicit History(Document document) : states_{{std::move(document)}} {}

  const Document& document() const { return states_[index_].document; }
  std::size_t pageIndex() const { return page_; }
  const Page& page() const { return *document().pages[page_]; }
  void goToPage(std::size_t page) { page_ = std::min(page, document().pages.size() - 1); }
  // Differs after any change to the document.
  std::int64_t revision() const { return revision_; }

  void commit(Document document, std::size_t page, Gesture gesture = Gesture::Single);
  void finish() { open_ = false; }

  bool canUndo() const { return index_ > 0; }
  bool canRedo() const { return index_ + 1 < states_.size(); }
  // Both also go to the board that the change was on.
  void undo();
  void redo();

 private:
  struct State {
    Document document;
    std::size_t pageBefore = 0;
    std::size_t pageAfter = 0;
  };

  std::vector<State> states_;
  std::size_t index_ = 0;
  std::size_t page_ = 0;
  std::int64_t revision_ = 0;
  bool open_ = false;
};

}  // namespace curling
