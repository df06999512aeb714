// Undo and redo: a list of documents and an index.
#pragma once

#include "curling/document/document.h"

namespace curling {

class History {
 public:
  enum class Gesture : std::uint8_t {
    Single,
    Continued,   // It folds into the change before, until finish(). A stroke is one, and so is typing in one field.
    PartOfLast,  // It is undone with the last change, and leaves what can be redone.
  };

  explicit History(Document document) : states_{{std::move(document)}} {}

  const Document& document() const { return states_[index_].document; }
  std::size_t boardIndex() const { return board_; }
  const BoardEntry& entry() const { return document().boards[board_]; }
  void goToBoard(std::size_t board);
  // Differs after any change to the document.
  std::int64_t revision() const { return revision_; }
  // Differs once the current board may be another, even one that has taken its place in the list.
  std::int64_t visit() const { return visit_; }

  void commitEntry(BoardEntry entry, Gesture gesture);
  void commitList(Document document, std::size_t board);
  void finish() { open_ = false; }

  bool canUndo() const { return index_ > 0; }
  bool canRedo() const { return index_ + 1 < states_.size(); }
  // Both also go to the board that the change was on.
  void undo();
  void redo();

 private:
  struct State {
    Document document;
    std::size_t boardBefore = 0;
    std::size_t boardAfter = 0;
    bool listChanged = false;
  };

  void amendEntry(BoardEntry entry);
  void commit(State state, Gesture gesture);
  void cross(const State& change, std::size_t board);

  std::vector<State> states_;
  std::size_t index_ = 0;
  std::size_t board_ = 0;
  std::int64_t revision_ = 0;
  std::int64_t visit_ = 0;
  bool open_ = false;
};

}  // namespace curling
