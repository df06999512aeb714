// Everything that one window has open, and the rules that keep its parts in step. It knows nothing of ImGui.
#pragma once

#include "workspace/document_file.h"
#include "workspace/explorer.h"
#include "workspace/history.h"
#include "workspace/insights.h"
#include "workspace/live_program.h"
#include "workspace/recovery.h"
#include "workspace/run_player.h"
#include "workspace/stroke.h"

namespace curling {

enum class Mode : std::uint8_t { Edit, Try, Search, Compare, Code };
enum class Pace : std::uint8_t { Jump, Play };

// To a teacher's own question. With neither, the answer was only shown.
struct OwnReply {
  std::optional<std::size_t> choice;
  std::optional<Cell> cell;
};

class Workspace {
 public:
  using Gesture = History::Gesture;

  // It opens with the contest's sample. An empty folder turns recovery off.
  Workspace(const std::filesystem::path& settingsFolder, const Wake& wake, RecordingRules rules = {},
            WatchSource watchSource = {});

  void update(double seconds);
  bool animating() const;
  void finishAnimation();
  bool working() const { return explorer_.working() || insightCache_.working() || program_.working(); }

  // The file.
  void open(DocumentFile file, std::size_t board = 0);
  void save(const std::filesystem::path& path, Form form);
  const DocumentFile& file() const { return file_; }
  bool unsaved() const { return unsaved_; }
  const Recovery& recovery() const { return recovery_; }
  bool flushRecovery() { return recovery_.flush(); }
  void restore(LostWork lost);
  // The current board as an open dialog would leave it. It goes into the recovery copy, not the document.
  void setDraft(std::optional<BoardEntry> draft);
  // The user has chosen to leave without it.
  void abandonUnsavedWork() { recovery_.discard(); }

  // The document.
  const History& history() const { return history_; }
  const Document& document() const { return history_.document(); }
  const BoardEntry& entry() const { return history_.entry(); }
  std::size_t boardIndex() const { return history_.boardIndex(); }
  std::string boardTitle() const { return titleOf(aside_ ? aside_->shown : entry(), boardIndex()); }
  static std::string titleOf(const BoardEntry& entry, std::size_t index);
  // These go up whenever another becomes current, so that a panel can tell when its own state is stale.
  std::size_t documentsOpened() const { return documentsOpened_; }
  std::size_t boardsShown() const { return boardsShown_; }

  void goToBoard(std::size_t index);
  // For a change to the list of boards; `board` becomes current.
  void editDocument(Document document, std::size_t board);
  // Reads the titles that were not UTF-8 in the encoding that is stated now.
  void decodeTitlesAgain();
  void editEntry(const std::function<void(BoardEntry&)>& change, Gesture gesture = Gesture::Single);
  // While presenting, this is a "what if?" and leaves the document alone.
  void editBoard(const Board& board, Gesture gesture = Gesture::Single);
  void beginStroke(Cell cell, Tile tile, Stroke::Reach reach);
  void extendStroke(Cell cell);
  bool painting() const { return stroke_.has_value(); }
  void finishGesture();
  void undo();
  void redo();

  // What is shown.
  const Board& board() const { return whatIf_ ? *whatIf_ : entry().board; }
  bool inWhatIf() const { return whatIf_.has_value(); }
  // Searches a board that is not the document's, as the tour does, until comeBack() puts all back as it was.
  void stepAside(BoardEntry shown);
  void comeBack();
  Mode mode() const { return mode_ == Mode::Search && settings_.compare ? Mode::Compare : mode_; }
  void setMode(Mode mode);
  bool presenting() const { return presenting_; }
  void setPresenting(bool on);
  // They are hidden while presenting, and while a picture of the window is taken.
  bool showsSpeakerNotes() const { return !presenting_ && !hidesSpeakerNotes_; }
  void hideSpeakerNotes(bool hidden) { hidesSpeakerNotes_ = hidden; }
  TraceView::Ahead ahead() const;
  void toggleHideAhead() { (presenting_ ? hidesWhilePresenting_ : hidesAtDesk_) ^= true; }

  const ViewSettings& viewSettings() const { return settings_; }
  void changeView(const std::function<void(ViewSettings&)>& change);
  const SearchOptions& search(Side side = Side::Main) const {
    return side == Side::Compared && settings_.compare ? *settings_.compare : settings_.search;
  }
  // A board with no settings of its own is searched as the one before was.
  const SearchOptions& searchOf(const BoardEntry& other) const {
    return other.search ? *other.search : settings_.search;
  }
  // The main search's settings also become the board's own.
  void setSearch(const SearchOptions& options, Side side = Side::Main);

  // Nothing while the searches are being recorded. Valid until the next change.
  std::optional<SearchViews> views() const { return explorer_.views(ahead()); }
  Insights insights() const { return {insightCache_, ahead()}; }
  const Explorer& explorer() const { return explorer_; }
  Explorer& explorer() { return explorer_; }

  // A learner's program, in workspace_runs.cpp. Its run gets a board of its own, or takes over that of its last.
  void openProgram(const std::filesystem::path& path, WatchOrder order = {});
  void runAgain();
  void runHere();
  void cancelRun() { program_.cancel(); }
  // Takes a finished run into the document, and starts one that an edit calls for. Not while a dialog is open on it.
  void tendProgram();
  const LiveProgram& program() const { return program_; }
  // Nothing unless the mode is Code, and the current board has a run of itself as it now is.
  std::optional<RunView> runView() const {
    return mode_ == Mode::Code ? player_.view(ahead() == TraceView::Ahead::Hidden) : std::nullopt;
  }
  RunPlayer& runPlayer() { return player_; }

  // The current board's stops, in workspace_stops.cpp. While presenting, a board with none gets its start and its end.
  // As they are shown, in the current language.
  const SharedList<Stop>& stops() const;
  std::optional<std::size_t> stopIndex() const { return stopIndex_; }  // The one last gone to.
  // That stop, if the search still stands there.
  const Stop* currentStop() const;
  // How many stops, from the first, give nothing away.
  std::size_t stopsInSight() const;
  // The current step and view as a stop. Nothing while the searches are being recorded.
  std::optional<Stop> stopHere(std::string caption) const;
  // After the stop last gone to, or else at the end.
  void addStop(Stop stop);
  void deleteStop(std::size_t index);
  void moveStop(std::size_t index, std::size_t to);
  void goToStop(std::size_t index, Pace pace);
  // A clicker's two buttons. Forward skips ahead while playing to a stop, and shows an open question's answer.
  // Both go on across boards, and say whether there was anywhere to go.
  bool nextStop();
  bool previousStop();
  // At once, if it is on its way to a stop. Says whether it was.
  bool arrive();
  // A presentation goes on to this after its last stop.
  bool atEndSlide() const { return atEndSlide_; }
  // The current stop's, while it has no reply.
  const OwnQuestion* openQuestion() const;
  const std::optional<OwnReply>& ownReply() const { return ownReply_; }
  void answerOwnQuestion(OwnReply reply) { ownReply_ = reply; }

 private:
  struct Aside {
    BoardEntry shown;
    Mode mode = Mode::Search;
    ViewSettings settings;
    PlaySettings play;
    Position position;
    bool hidesAhead = false;
  };

  void showFile(DocumentFile file, const Document& document, std::size_t board);
  void useSearch(const SearchOptions& options);
  void showSearches();
  void showRun();
  void placeRun(const SharedRun& run);
  std::vector<Board> inputHere() const;
  void leaveBoard();
  void travelInHistory(void (History::*direction)());
  void change(const std::function<void()>& action);
  void keepRecoveryCopy();
  void makeStandInStops();

  DocumentFile file_;
  History history_;
  Recovery recovery_;
  std::optional<BoardEntry> draft_;
  bool unsaved_ = false;
  std::size_t documentsOpened_ = 0;
  std::size_t boardsShown_ = 0;
  std::optional<Stroke> stroke_;

  Mode mode_ = Mode::Search;
  ViewSettings settings_;
  std::optional<SearchOptions> lastCompared_;
  Explorer explorer_;
  mutable InsightCache insightCache_;
  bool hidesAtDesk_ = false;
  bool hidesSpeakerNotes_ = false;

  LiveProgram program_;
  RunPlayer player_;
  std::optional<Board> triedOn_;  // A run that failed or was cancelled is not started again unasked.

  bool presenting_ = false;
  bool hidesWhilePresenting_ = true;
  std::optional<Board> whatIf_;
  std::optional<Aside> aside_;
  ViewSettings beforePresenting_;
  SharedList<Stop> standInStops_;
  struct TranslatedStops {
    SharedList<Stop> from;
    Translations by;
    Language in = Language::English;
    SharedList<Stop> stops;
  };
  mutable TranslatedStops translated_;
  std::optional<std::size_t> stopIndex_;
  std::optional<std::size_t> leftAt_;  // The stop at which presenting this board was ended.
  std::optional<OwnReply> ownReply_;
  bool atEndSlide_ = false;
};

}  // namespace curling
