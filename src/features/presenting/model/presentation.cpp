#include "features/presenting/model/presentation.h"

#include "app/model/workspace.h"

namespace curling {

void Presentation::startReading() {
  setActive(true);
  begunAsReader_ = true;
}

void Presentation::setActive(bool active) {
  begunAsReader_ = enlarged_ = false;
  const bool changes = std::exchange(active_, active) != active;
  if (changes) workspace_.setHidesAhead(std::exchange(otherHidesAhead_, workspace_.hidesAhead()));
  if (active && changes && !endedAt_) viewAtDesk_ = workspace_.viewSettings();
  if (active) workspace_.learner().cancel();
  makeStandInStops();

  LessonStops& lesson = workspace_.lesson();
  const std::optional<std::size_t> stop = lesson.stopIndex();
  if (stop >= lesson.stops().size()) lesson.forgetStop();
  workspace_.finishGesture();
  const bool showsRun =
      workspace_.mode() == Mode::Code && (workspace_.entry().run || workspace_.learner().program().recording);
  workspace_.showView(showsRun ? Mode::Code : Mode::Search, workspace_.viewSettings());
  if (active) {
    lesson.goToStop(endedAt_ ? std::min(stop.value_or(*endedAt_), lesson.stops().size() - 1) : 0, Pace::Jump);
  } else {
    endedAt_ = std::exchange(atEndSlide_, false) ? std::nullopt : stop;
  }
}

void Presentation::beginBoard() {
  endedAt_.reset();
  atEndSlide_ = false;
  makeStandInStops();
}

void Presentation::makeStandInStops() {
  standInStops_ = {};
  if (!active_) return;
  const BoardEntry& entry = workspace_.entry();
  ViewSettings view = viewAtDesk_;
  view.search = entry.search.value_or(view.search);
  Bookmark first{Place::start()};
  Bookmark last{Place::end()};
  view = forSearch(view);
  const bool hasRun = entry.run && entry.run->board() == entry.board;
  if (entry.recording() && (!hasRun || viewAtDesk_.recorded)) {
    view = forProgram(viewAtDesk_, true);
    first = {.runStep = 0};
    last = {.runStep = entry.recording()->lastStep()};
  } else if (hasRun) {
    const Replay replay(entry.run);
    view = forProgram(view, false);
    first = {.runStep = 0};
    last = {.runStep = replay.fault() ? replay.fault()->step : replay.steps()};
  }
  standInStops_ = {{entry.notes.str(), first, view}, {"", last, view}};
}

}  // namespace curling
