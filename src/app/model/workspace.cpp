#include "app/model/workspace.h"

#include "features/files/model/levels.h"
#include "general/platform/encodings.h"
#include "general/platform/files.h"

namespace curling {
namespace {

// This picks a search to compare with: the same one without its mistake, or else a strategy at the other extreme.
SearchOptions counterpartOf(const SearchOptions& options) {
  if (options.mistake != Mistake::None) return withMistake(options, Mistake::None);
  SearchOptions other =
      optionsOf(strategyOf(options) == Strategy::Exhaustive ? Strategy::Bound : Strategy::Exhaustive, options.limit);
  other.order = options.order;
  return other;
}

DocumentFile originOf(const LostWork& lost) try {
  DocumentFile origin = DocumentFile::open(lost.origin);
  origin.contentHash = lost.originHash;
  return origin;
} catch (const std::runtime_error&) {
  // The work was never saved, or its file has gone. An empty document stands in, so that all of it counts as unsaved.
  return lost.origin.empty() ? DocumentFile(Document{}) : DocumentFile({}, shownName(lost.origin.filename()));
}

}  // namespace

Workspace::Workspace(const std::filesystem::path& settingsFolder, const Wake& wake, RecordingRules rules,
                     ToolsForSource programTools)
    : file_(bundled(Level::Sample)),
      history_(file_.saved()),
      recovery_(settingsFolder, wake),
      explorer_(wake, std::move(rules)),
      insightCache_(wake),
      answers_(*this, settingsFolder),
      learner_(*this, settingsFolder, wake, std::move(programTools)) {
  open(file_, kSampleSixBySix);
}

void Workspace::update(double seconds) {
  insightCache_.sweep();
  showProgram();
  explorer_.update(seconds);
  lesson_.update();
  answers_.update();
}

void Workspace::open(DocumentFile file, std::size_t board) {
  learner_.close();
  const Document document = file.saved();
  showFile(std::move(file), document, board);
}

void Workspace::showFile(DocumentFile file, const Document& document, std::size_t board) {
  if (presentation_.reading()) presentation_.setActive(false);
  file_ = std::move(file);
  history_ = History(document);
  history_.goToBoard(board);
  recovery_.discard();
  draft_.reset();
  unsaved_ = file_.differsFrom(document);
  ++documentsOpened_;
  settings_ = {.search = entry().search.value_or(SearchOptions{})};
  explorer_.setBreakpoints({});
  const bool hasProgram = entry().run || entry().program;
  if (hasProgram || mode_ == Mode::Code) mode_ = hasProgram ? Mode::Code : Mode::Search;
  leaveBoard();
}

void Workspace::restore(LostWork lost) {
  learner_.close();
  showFile(originOf(lost), lost.document, lost.board);
  keepRecoveryCopy();
  if (!recovery_.flush()) return;
  if (!lost.damage.empty()) lost.copy.setAside();
  lost.copy.discard();
}

void Workspace::save(const std::filesystem::path& path, Form form) {
  file_.save(document(), path, form);
  recovery_.discard();
  unsaved_ = false;
}

void Workspace::showSearches() {
  explorer_.show({board(), settings_.search, settings_.compare});
  showProgram();
}

bool Workspace::showsProgram() const {
  const LiveProgram& live = learner_.live();
  return mode_ == Mode::Code &&
         (!entry().run || settings_.recorded || !live.problem().empty() || (live.working() && live.opening()));
}

void Workspace::showProgram() {
  using OnScreen = Explorer::OnScreen;
  const SharedRun& run = entry().run;
  const OnScreen ofProgram = showsProgram() ? OnScreen::Recording : OnScreen::Run;
  explorer_.showProgram(run && run->board() == board() ? run : SharedRun{}, learner_.recording(), settings_,
                        mode_ == Mode::Code ? ofProgram : OnScreen::Searches);
}

void Workspace::markProgramSaved() {
  if (!file_.path().empty() || document().boards.size() != 1 || file_.saved().boards.size() != 1) return;
  BoardEntry saved = file_.saved().boards[0];
  if (!saved.program) saved.program.emplace();
  saved.program->name = learner_.program().name;
  saved.program->source = learner_.program().source;
  file_ = DocumentFile({.boards = {saved}}, withoutExtension(saved.program->name));
  unsaved_ = file_.differsFrom(document());
  keepRecoveryCopy();
}

// This drops everything that belonged to the previous board, and shows the current one from its start.
void Workspace::leaveBoard() {
  ++boardsShown_;
  whatIf_.reset();
  lesson_.forgetStop();
  stroke_.reset();
  settings_.unfolded.clear();
  settings_.openWhileItFits = true;
  settings_.recorded = false;
  settings_.codeLanguage.reset();
  if (entry().program) settings_.boardVariables = entry().program->boardVariables;
  explorer_.beginBoard();
  presentation_.beginBoard();
  showSearches();
  explorer_.whenReady([](Player& player) { player.seek({}); });
}

// This runs an action on the history, and then updates everything else to match.
void Workspace::change(const std::function<void()>& action) {
  const std::int64_t revision = history_.revision();
  const std::int64_t visit = history_.visit();
  const std::optional<SearchOptions> search = entry().search;
  action();
  if (history_.visit() != visit) {
    useSearch(entry().search.value_or(settings_.search));
    leaveBoard();
  } else {
    if (entry().search != search) useSearch(entry().search.value_or(SearchOptions{}));
    showSearches();
  }
  if (history_.revision() == revision) return;
  unsaved_ = file_.differsFrom(document());
  keepRecoveryCopy();
}

void Workspace::setDraft(std::optional<BoardEntry> draft) {
  if (draft == draft_) return;
  draft_ = std::move(draft);
  keepRecoveryCopy();
}

void Workspace::keepRecoveryCopy() {
  if (!unsaved_ && !draft_) return recovery_.discard();
  UnsavedWork work{document(), boardIndex(), file_.path(), file_.contentHash};
  if (draft_) work.document.boards.set(boardIndex(), *draft_);
  recovery_.keep(std::move(work));
}

void Workspace::goToBoard(std::size_t index) {
  history_.finish();
  change([&] { history_.goToBoard(index); });
}

void Workspace::editDocument(Document document, std::size_t board) {
  change([&] { history_.commitList(std::move(document), board); });
}

void Workspace::editEntry(const std::function<void(BoardEntry&)>& change, Gesture gesture) {
  BoardEntry changed = entry();
  change(changed);
  if (changed == entry()) return;
  if (gesture == Gesture::Single) stroke_.reset();
  this->change([&] { history_.commitEntry(std::move(changed), gesture); });
}

void Workspace::editBoard(const Board& board, Gesture gesture) {
  if (!presentation_.active()) return editEntry([&](BoardEntry& edited) { edited.board = board; }, gesture);
  if (board == this->board()) return;
  BoardEntry changed = entry();
  changed.board = board;
  showWhatIf(std::move(changed));
}

void Workspace::showWhatIf(BoardEntry entry) {
  whatIf_ = std::move(entry);
  showSearches();
}

void Workspace::beginStroke(Cell cell, Tile tile, Stroke::Reach reach) {
  finishGesture();
  if (!board().size().contains(cell)) return;
  stroke_.emplace(board(), cell, tile, reach);
  extendStroke(cell);
}

void Workspace::extendStroke(Cell cell) {
  if (stroke_) editBoard(stroke_->extend(cell), Gesture::Continued);
}

void Workspace::finishGesture() {
  history_.finish();
  stroke_.reset();
}

void Workspace::travelInHistory(void (History::*direction)()) {
  finishGesture();
  const SharedList<Stop> stops = entry().stops;
  change([&] { (history_.*direction)(); });
  if (entry().stops != stops) lesson_.forgetStop();
}

void Workspace::undo() { travelInHistory(&History::undo); }
void Workspace::redo() { travelInHistory(&History::redo); }

void Workspace::setMode(Mode mode) {
  finishGesture();
  explorer_.pause();
  mode_ = mode == Mode::Compare ? Mode::Search : mode;
  std::optional<SearchOptions>& compare = settings_.compare;
  if (compare) lastCompared_ = compare;
  if (lastCompared_) lastCompared_->limit = search().limit;
  const bool remembered = lastCompared_ && lastCompared_ != search() && search().mistake == Mistake::None;
  if (mode != Mode::Compare) compare.reset();
  if (mode == Mode::Compare && !compare) compare = remembered ? *lastCompared_ : counterpartOf(search());
  if (mode != Mode::Search) explorer_.setPredicting(false);
  showSearches();
}

void Workspace::showView(Mode mode, const ViewSettings& settings) {
  mode_ = mode == Mode::Compare ? Mode::Search : mode;
  settings_ = settings;
  whatIf_.reset();
  stroke_.reset();
  showSearches();
}

TraceView::Ahead Workspace::ahead() const {
  if (learner_.exercise() != nullptr) return TraceView::Ahead::Shown;
  const bool hidden = hidesAhead_ || explorer_.predicting() || explorer_.prompt() || lesson_.openQuestion() != nullptr;
  return hidden ? TraceView::Ahead::Hidden : TraceView::Ahead::Shown;
}

void Workspace::changeView(const std::function<void(ViewSettings&)>& change) {
  change(settings_);
  showSearches();
}

// The limit is part of the puzzle, so a change of it applies to both sides of a comparison.
void Workspace::useSearch(const SearchOptions& options) {
  if (settings_.compare && options.limit != settings_.search.limit) settings_.compare->limit = options.limit;
  settings_.search = options;
}

void Workspace::setSearch(const SearchOptions& options, Side side) {
  SearchOptions main = options;
  if (side == Side::Compared) {
    main = settings_.search;
    if (options.limit != search(side).limit) main.limit = options.limit;
    settings_.compare = options;
  }
  const bool changesMain = side == Side::Main || main != settings_.search;
  useSearch(main);
  showSearches();
  if (changesMain && !presentation_.active()) editEntry([&](BoardEntry& edited) { edited.search = main; });
}

}  // namespace curling
