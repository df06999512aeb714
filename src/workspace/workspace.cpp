#include "workspace/workspace.h"

#include "workspace/levels.h"

namespace curling {
namespace {

// A setting worth comparing with: the right search, or else the other end of the range.
SearchOptions counterpartOf(const SearchOptions& options) {
  if (options.mistake != Mistake::None) return withMistake(options, Mistake::None);
  SearchOptions other = optionsOf(options.switches.empty() ? Strategy::Bound : Strategy::Exhaustive, options.limit);
  other.order = options.order;
  return other;
}

}  // namespace

Workspace::Workspace(const std::filesystem::path& settingsFolder, const Wake& wake, Step maxEvents)
    : settings(loadSettings(settingsFolder)),
      recovery(settingsFolder),
      explorer(wake, maxEvents),
      insights(wake),
      file_(bundled(Level::Sample)),
      history_(file_.saved()) {
  open(file_, kSampleSixBySix);
}

void Workspace::update(double seconds) {
  explorer.update(seconds, quiz.nextPause(playback()));
  game.update(seconds);
  if (!settings.reducedMotion) return;
  playback().finishAnimation();
  game.finishAnimation();
}

void Workspace::open(DocumentFile file, std::size_t page) {
  file_ = std::move(file);
  history_ = History(file_.saved());
  history_.goToPage(page);
  if (!file_.path().empty()) settings.noteRecent(file_.path());
  recovery.discard();
  unsaved_ = false;
  leaveBoard();
  playback().breakpoints = {};
  setView({.search = this->page().search.value_or(SearchOptions{})});
  explorer.whenReady([](Playback& fresh) { fresh.seek({}); });
}

void Workspace::restore(LostWork lost) {
  try {
    DocumentFile origin = DocumentFile::open(lost.origin);
    origin.contentHash = lost.originHash;
    open(std::move(origin));
  } catch (const std::runtime_error&) {
    open(blankFile());  // It was never saved, or its file has gone.
  }
  editDocument(std::move(lost.document), lost.page);
  if (recovery.flush()) lost.copy.discard();
}

void Workspace::save(const std::filesystem::path& path, Form form) {
  file_.save(document(), path, form);
  settings.noteRecent(file_.path());
  recovery.discard();
  unsaved_ = false;
}

std::string Workspace::titleOf(const Page& page, std::size_t index) {
  return page.title.empty() ? "Board " + std::to_string(index + 1) : page.title;
}

void Workspace::leaveBoard() {
  ++boardsShown_;
  whatIf_.reset();
  stopIndex.reset();
  brush.end();
  playback().breakpoints.cells.clear();
}

// Does something to the history, and brings everything else in line with it.
void Workspace::change(const std::function<void()>& action) {
  const std::int64_t revision = history_.revision();
  const std::size_t index = pageIndex();
  const std::size_t count = document().pages.size();
  const std::optional<SearchOptions> search = page().search;
  action();

  const bool otherPage = pageIndex() != index || document().pages.size() != count;
  View next = view();
  if (otherPage || page().search != search)
    next.search = page().search.value_or(otherPage ? next.search : SearchOptions{});
  if (otherPage) {
    next.unfolded.clear();
    leaveBoard();
  }
  setView(next);
  if (otherPage) explorer.whenReady([](Playback& fresh) { fresh.seek({}); });
  if (history_.revision() == revision) return;
  unsaved_ = file_.differsFrom(document());
  if (unsaved_) {
    recovery.keep({document(), pageIndex(), file_.path(), file_.contentHash});
  } else {
    recovery.discard();
  }
}

void Workspace::goToPage(std::size_t index) {
  history_.finish();
  change([&] { history_.goToPage(index); });
}

void Workspace::editDocument(Document document, std::size_t page, Gesture gesture) {
  if (gesture == Gesture::Single) brush.end();
  change([&] { history_.commit(std::move(document), page, gesture); });
}

void Workspace::editPage(const std::function<void(Page&)>& change, Gesture gesture) {
  Page changed = page();
  change(changed);
  if (changed == page()) return;
  Document next = document();
  next.pages[pageIndex()] = std::make_shared<const Page>(std::move(changed));
  editDocument(std::move(next), pageIndex(), gesture);
}

void Workspace::editBoard(const Board& board, Gesture gesture) {
  if (!presenting_) return editPage([&](Page& edited) { edited.board = board; }, gesture);
  if (board == this->board()) return;
  whatIf_ = board;
  setView(view());
}

void Workspace::finishGesture() {
  history_.finish();
  brush.end();
}

void Workspace::travelInHistory(void (History::*direction)()) {
  finishGesture();
  const std::vector<Stop> stops = page().stops;
  change([&] { (history_.*direction)(); });
  if (page().stops != stops) stopIndex.reset();
}

void Workspace::undo() { travelInHistory(&History::undo); }
void Workspace::redo() { travelInHistory(&History::redo); }

void Workspace::dropWhatIf() {
  whatIf_.reset();
  brush.end();
  setView(view());
}

void Workspace::setMode(Mode mode) {
  finishGesture();
  playback().pause();
  mode_ = mode == Mode::Compare ? Mode::Search : mode;
  View next = view();
  if (next.compare) lastCompared_ = next.compare;
  const bool remembered = lastCompared_ && lastCompared_ != next.search && next.search.mistake == Mistake::None;
  if (mode != Mode::Compare) next.compare.reset();
  if (mode == Mode::Compare && !next.compare) next.compare = remembered ? *lastCompared_ : counterpartOf(next.search);
  if (mode != Mode::Search) quiz.setContinuous(false);
  setView(next);
}

void Workspace::setPresenting(bool on) {
  presenting_ = on;
  viewBeforePresenting_ = view();
  mode_ = Mode::Search;
  finishGesture();
  dropWhatIf();
}

void Workspace::setView(const View& view) {
  if (board() != playback().recording().board() || view.search != this->view().search) quiz.forget();
  explorer.show(board(), view);
  game.setUp(board(), view.search.limit);
  const Size size = board().size();
  brush.cursor = {std::min(brush.cursor.row, size.height - 1), std::min(brush.cursor.col, size.width - 1)};
}

void Workspace::setSearch(const SearchOptions& options, Side side) {
  View next = view();
  if (side == Side::Main) next.search = options;
  if (side == Side::Compared) next.compare = options;
  setView(next);
  if (side == Side::Main && !presenting_) editPage([&](Page& edited) { edited.search = options; });
}

}  // namespace curling
