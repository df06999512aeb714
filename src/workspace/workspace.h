// Everything that one window has open, and the rules that keep its parts in step. It knows nothing of ImGui.
#pragma once

#include "workspace/brush.h"
#include "workspace/document_file.h"
#include "workspace/explorer.h"
#include "workspace/game.h"
#include "workspace/history.h"
#include "workspace/insights.h"
#include "workspace/quiz.h"
#include "workspace/recovery.h"
#include "workspace/settings.h"

namespace curling {

enum class Mode : std::uint8_t { Edit, Try, Search, Compare };

class Workspace {
 public:
  using Gesture = History::Gesture;

  Workspace(const std::filesystem::path& settingsFolder, const Wake& wake, Step maxEvents = kMaxRecordedEvents);

  void update(double seconds);
  bool animating() const { return playback().playing() || playback().animating() || game.animating(); }

  void open(DocumentFile file, std::size_t page = 0);
  void restore(LostWork lost);
  void save(const std::filesystem::path& path, Form form);
  const DocumentFile& file() const { return file_; }
  bool unsaved() const { return unsaved_; }

  const History& history() const { return history_; }
  const Document& document() const { return history_.document(); }
  const Page& page() const { return history_.page(); }
  std::size_t pageIndex() const { return history_.pageIndex(); }
  std::string pageTitle() const { return titleOf(page(), pageIndex()); }
  static std::string titleOf(const Page& page, std::size_t index);
  // Goes up whenever another board, or another document, becomes current.
  std::size_t boardsShown() const { return boardsShown_; }
  void goToPage(std::size_t index);

  void editDocument(Document document, std::size_t page, Gesture gesture = Gesture::Single);
  void editPage(const std::function<void(Page&)>& change, Gesture gesture = Gesture::Single);
  // While presenting, this is a "what if?" and leaves the document alone.
  void editBoard(const Board& board, Gesture gesture = Gesture::Single);
  void finishGesture();
  void undo();
  void redo();

  const Board& board() const { return whatIf_ ? *whatIf_ : page().board; }
  bool inWhatIf() const { return whatIf_.has_value(); }
  void dropWhatIf();

  Mode mode() const { return mode_ == Mode::Search && view().compare ? Mode::Compare : mode_; }
  void setMode(Mode mode);
  bool presenting() const { return presenting_; }
  void setPresenting(bool on);
  const View& viewBeforePresenting() const { return viewBeforePresenting_; }
  bool hidesAhead() const { return hideAhead_[presenting_ ? 1 : 0] || quiz.continuous() || quiz.pending(playback()); }
  void toggleHideAhead() { hideAhead_[presenting_ ? 1 : 0] ^= true; }

  const View& view() const { return explorer.view(); }
  void setView(const View& view);
  const SearchOptions& search(Side side = Side::Main) const {
    return side == Side::Compared && view().compare ? *view().compare : view().search;
  }
  // A board with no settings of its own is searched as the one before was.
  const SearchOptions& searchOf(const Page& other) const { return other.search ? *other.search : view().search; }
  // The main search's settings also become the board's own.
  void setSearch(const SearchOptions& options, Side side = Side::Main);
  Playback& playback() { return explorer.playback(); }
  const Playback& playback() const { return explorer.playback(); }

  Settings settings;
  Recovery recovery;
  Explorer explorer;
  Insights insights;
  Brush brush;
  Game game;
  Quiz quiz;
  std::optional<std::size_t> stopIndex;  // The stop last gone to, on this board.

 private:
  void leaveBoard();
  void travelInHistory(void (History::*direction)());
  void change(const std::function<void()>& action);

  DocumentFile file_;
  History history_;
  Mode mode_ = Mode::Search;
  std::optional<SearchOptions> lastCompared_;
  std::optional<Board> whatIf_;
  std::array<bool, 2> hideAhead_{false, true};  // At the desk, and while presenting.
  View viewBeforePresenting_;
  std::size_t boardsShown_ = 0;
  bool presenting_ = false;
  bool unsaved_ = false;
};

}  // namespace curling
