// A History provides undo and redo with a list of documents and an index into that list.
#pragma once

#include "curling/document/document.h"

namespace curling {

class History {
 public:
  enum class Gesture : std::uint8_t {
    Single,
    Continued,   // It merges with the previous change until finish(). Strokes and typing in one field use this.
    PartOfLast,  // It is undone together with the last change, and does not clear the redo list.
  };

  explicit History(Document document) : states_{{std::move(document)}} {}

  const Document& document() const { return states_[index_].document; }
  std::size_t boardIndex() const { return board_; }
  const BoardEntry& entry() const { return document().boards[board_]; }
  void goToBoard(std::size_t board);
  // This number changes whenever the document changes.
  std::int64_t revision() const { return revision_; }
  // This number changes whenever the current board may be a different one, even at the same index in the list.
  std::int64_t visit() const { return visit_; }

  void commitEntry(BoardEntry entry, Gesture gesture);
  void commitList(Document document, std::size_t board);
  void finish() { open_ = false; }

  bool canUndo() const { return index_ > 0; }
  bool canRedo() const { return index_ + 1 < states_.size(); }
  // Undo and redo also go to the board where the change was made.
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
