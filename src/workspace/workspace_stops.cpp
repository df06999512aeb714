// A lesson's stops: making them, and going from one to the next.
#include "trace/places.h"
#include "workspace/workspace.h"

namespace curling {

void Workspace::makeStandInStops() {
  ViewSettings view = beforePresenting_;
  view.search = entry().search.value_or(view.search);
  standInStops_ = {{.caption = entry().notes.str(), .place = Place::start(), .view = view},
                   {.place = Place::end(), .view = view}};
  if (!entry().run || entry().run->board() != entry().board) return;
  const Replay replay(entry().run);
  view = {.search = view.search, .code = true};
  standInStops_ = {{.caption = entry().notes.str(), .view = view, .runStep = 0},
                   {.view = view, .runStep = replay.fault() ? replay.fault()->step : replay.steps()}};
}

const SharedList<Stop>& Workspace::stops() const {
  const SharedList<Stop>& own = presenting_ && entry().stops.empty() ? standInStops_ : entry().stops;
  const Translations& translations = entry().translations;
  if (translations.empty()) return own;
  if (translated_.in != language() || translated_.by != translations || translated_.from != own) {
    std::vector<Stop> shown;
    for (const Stop& stop : own) shown.push_back(translations.shown(stop));
    translated_ = {own, translations, language(), SharedList(std::move(shown))};
  }
  return translated_.stops;
}

const Stop* Workspace::currentStop() const {
  if (mode_ == Mode::Code) {
    const std::optional<RunView> run = runView();
    const Stop* const stop = stopIndex_ && run && !run->playing ? &stops()[*stopIndex_] : nullptr;
    return stop != nullptr && stop->runStep && std::min(*stop->runStep, run->replay.steps()) == run->step ? stop
                                                                                                          : nullptr;
  }
  const std::optional<Playback>& playback = explorer_.playback_;
  if (!stopIndex_ || !playback || playback->playing() || explorer_.looking() || inWhatIf()) return nullptr;
  assert(*stopIndex_ < stops().size());
  const Stop& stop = stops()[*stopIndex_];
  if (stop.runStep || stop.view.search != settings_.search || stop.view.compare != settings_.compare) return nullptr;
  const bool there = playback->step(stop.side) == nearestStep(playback->trace(stop.side), stop.place);
  return there || (stop.question && explorer_.prompt()) ? &stop : nullptr;
}

std::size_t Workspace::stopsInSight() const {
  if (ahead() == TraceView::Ahead::Shown) return stops().size();
  return stopIndex_ ? *stopIndex_ + 1 : 0;
}

std::optional<Stop> Workspace::stopHere(std::string caption) const {
  if (mode_ == Mode::Code) {
    if (!runView()) return std::nullopt;
    return Stop{
        .caption = std::move(caption), .view = {.search = settings_.search, .code = true}, .runStep = player_.step()};
  }
  const std::optional<Playback>& playback = explorer_.playback_;
  if (!playback) return std::nullopt;
  return Stop{std::move(caption), playback->place(), playback->position().side, settings_};
}

void Workspace::addStop(Stop stop) {
  const std::size_t at = stopIndex_ ? *stopIndex_ + 1 : stops().size();
  editEntry([&](BoardEntry& edited) { edited.stops.insert(at, std::move(stop)); });
  stopIndex_ = at;
}

void Workspace::deleteStop(std::size_t index) {
  if (index >= entry().stops.size()) return;
  stopIndex_.reset();
  editEntry([&](BoardEntry& edited) { edited.stops.erase(index); });
}

void Workspace::moveStop(std::size_t index, std::size_t to) {
  if (std::max(index, to) >= entry().stops.size()) return;
  editEntry([&](BoardEntry& edited) { edited.stops.move(index, to); });
  stopIndex_ = to;
}

void Workspace::goToStop(std::size_t index, Pace pace) {
  if (index >= stops().size()) return;
  const Stop stop = stops()[index];
  // A changed search is played from its start, since it may have gone another way to get there.
  const bool changed = settings_.search != stop.view.search || settings_.compare != stop.view.compare;
  stopIndex_ = index;
  ownReply_.reset();
  atEndSlide_ = false;
  if (stop.slide || stop.speed == 0) pace = Pace::Jump;
  if (presenting_ && mode_ == Mode::Try) mode_ = Mode::Search;
  explorer_.quiz_.forget();
  explorer_.deselect();
  whatIf_.reset();
  stroke_.reset();
  settings_ = stop.view;
  showSearches();
  player_.pause();
  const bool fromRun = mode_ == Mode::Code;
  if (stop.runStep || fromRun) mode_ = stop.runStep ? Mode::Code : Mode::Search;
  if (stop.runStep) {
    explorer_.whenReady(&Playback::pause);
    if (runView())
      pace == Pace::Play&& fromRun ? player_.travelTo(*stop.runStep, stop.speed) : player_.seek(*stop.runStep);
    return;
  }
  const auto reached = [place = stop.place](const Playback& playback) { return playback.isCountedUpTo(place); };
  explorer_.whenCounted(reached, [&quiz = explorer_.quiz_, stop, pace, changed](Playback& playback) {
    if (changed) playback.seek({});
    Position target{stop.side, nearestStep(playback.trace(stop.side), stop.place)};
    if (stop.question && !stop.ask && !playback.comparing()) target.step = quiz.askFrom(playback.trace(), target.step);
    if (stop.place == Place::end() && playback.comparing()) return playback.seekEnd();
    playback.travelTo(target, stop.speed);
    if (pace == Pace::Jump) playback.arrive();
  });
}

bool Workspace::arrive() {
  Playback* const playback = explorer_.playback();
  const bool travelling = player_.travelling() || (playback != nullptr && playback->travelling());
  if (player_.travelling()) player_.arrive();
  if (playback != nullptr) playback->arrive();
  return travelling;
}

const OwnQuestion* Workspace::openQuestion() const {
  const bool asks = stopIndex_ && stops()[*stopIndex_].ask && !ownReply_ && mode_ != Mode::Try;
  const Stop* const stop = asks && (mode_ == Mode::Code ? !player_.travelling() : currentStop() != nullptr)
                               ? &stops()[*stopIndex_]
                               : nullptr;
  return stop != nullptr ? &stop->ask.value() : nullptr;
}

bool Workspace::nextStop() {
  const std::size_t next = stopIndex_ ? *stopIndex_ + 1 : 0;
  if (arrive()) return true;
  if (presenting_ && mode_ == Mode::Try) {
    goToStop(stopIndex_.value_or(0), Pace::Jump);
  } else if (openQuestion() != nullptr) {
    answerOwnQuestion({});
  } else if (explorer_.prompt() && !explorer_.predicting()) {
    explorer_.answer(std::nullopt);
  } else if (next < stops().size()) {
    goToStop(next, Pace::Play);
  } else if (boardIndex() + 1 < document().boards.size()) {
    goToBoard(boardIndex() + 1);
    goToStop(0, Pace::Jump);
  } else {
    return presenting_ && !std::exchange(atEndSlide_, true);
  }
  return true;
}

bool Workspace::previousStop() {
  if (atEndSlide_) {
    atEndSlide_ = false;
  } else if (stopIndex_ > 0U) {
    goToStop(stopIndex_.value_or(1) - 1, Pace::Jump);
  } else if (boardIndex() > 0) {
    goToBoard(boardIndex() - 1);
    goToStop(stops().size() - 1, Pace::Jump);
  } else {
    return false;
  }
  return true;
}

}  // namespace curling
