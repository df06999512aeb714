#include "workspace/stops.h"

namespace curling {

Stop stopHere(const Workspace& workspace, std::string caption) {
  const Playback& playback = workspace.playback();
  const Position position = playback.position();
  const Place place = playback.atEnd() ? Place::end() : placeAt(playback.recording(position.side), position.step);
  return {std::move(caption), place, position.side, workspace.view()};
}

void addStop(Workspace& workspace, std::string caption) {
  const std::size_t count = workspace.page().stops.size();
  const std::size_t at = std::min(workspace.stopIndex.value_or(count) + 1, count);
  const Stop stop = stopHere(workspace, std::move(caption));
  workspace.editPage(
      [&](Page& page) { page.stops.insert(page.stops.begin() + static_cast<std::ptrdiff_t>(at), stop); });
  workspace.stopIndex = at;
}

void deleteStop(Workspace& workspace, std::size_t index) {
  if (index >= workspace.page().stops.size()) return;
  workspace.editPage([&](Page& page) { page.stops.erase(page.stops.begin() + static_cast<std::ptrdiff_t>(index)); });
  workspace.stopIndex.reset();
}

void moveStop(Workspace& workspace, std::size_t index, std::size_t to) {
  if (std::max(index, to) >= workspace.page().stops.size()) return;
  workspace.editPage([&](Page& page) { std::swap(page.stops[index], page.stops[to]); });
  workspace.stopIndex = to;
}

std::vector<Stop> stopsOf(const Workspace& workspace) {
  const Page& page = workspace.page();
  if (!page.stops.empty() || !workspace.presenting()) return page.stops;
  View view = workspace.viewBeforePresenting();
  view.search = page.search.value_or(view.search);
  return {{.caption = page.notes, .place = Place::start(), .view = view}, {.place = Place::end(), .view = view}};
}

void goToStop(Workspace& workspace, std::size_t index, Pace pace) {
  const std::vector<Stop> stops = stopsOf(workspace);
  if (index >= stops.size()) return;
  const Stop& stop = stops[index];
  workspace.stopIndex = index;
  workspace.quiz.forget();
  workspace.explorer.deselect();
  workspace.dropWhatIf();
  // A changed search is played from its start, since it may have gone another way to get there.
  if (workspace.view().search != stop.view.search || workspace.view().compare != stop.view.compare) {
    workspace.explorer.whenReady([](Playback& playback) { playback.seek({}); });
  }
  workspace.setView(stop.view);
  workspace.explorer.whenReady([&quiz = workspace.quiz, stop, pace](Playback& playback) {
    Position target{stop.side, nearestStep(playback.recording(stop.side), stop.place)};
    if (stop.question && !playback.comparing()) target.step = quiz.askFrom(playback.recording(), target.step);
    if (stop.place == Place::end() && playback.comparing()) return playback.seekEnd();
    playback.travelTo(target);
    if (pace == Pace::Jump) playback.arrive();
  });
}

std::optional<Stop> currentStop(const Workspace& workspace) {
  const std::vector<Stop> stops = stopsOf(workspace);
  const Playback& playback = workspace.playback();
  if (!workspace.stopIndex || *workspace.stopIndex >= stops.size() || workspace.inWhatIf() || playback.playing())
    return std::nullopt;
  const Stop& stop = stops[*workspace.stopIndex];
  if (stop.view.search != workspace.view().search || stop.view.compare != workspace.view().compare) return std::nullopt;
  const bool there = playback.step(stop.side) == nearestStep(playback.recording(stop.side), stop.place);
  return there || (stop.question && workspace.quiz.pending(playback)) ? std::optional(stop) : std::nullopt;
}

bool nextStop(Workspace& workspace) {
  Playback& playback = workspace.playback();
  const std::size_t next = workspace.stopIndex ? *workspace.stopIndex + 1 : 0;
  if (playback.travelling()) {
    playback.arrive();
  } else if (workspace.quiz.pending(playback) && !workspace.quiz.continuous()) {
    workspace.quiz.answer(playback, std::nullopt);
  } else if (next < stopsOf(workspace).size()) {
    goToStop(workspace, next, Pace::Play);
  } else if (workspace.pageIndex() + 1 < workspace.document().pages.size()) {
    workspace.goToPage(workspace.pageIndex() + 1);
    goToStop(workspace, 0, Pace::Play);
  } else {
    return false;
  }
  return true;
}

bool previousStop(Workspace& workspace) {
  if (workspace.stopIndex > 0U) {
    goToStop(workspace, std::min(workspace.stopIndex.value_or(0), stopsOf(workspace).size()) - 1, Pace::Jump);
  } else if (workspace.pageIndex() > 0) {
    workspace.goToPage(workspace.pageIndex() - 1);
    goToStop(workspace, stopsOf(workspace).size() - 1, Pace::Jump);
  } else {
    return false;
  }
  return true;
}

void returnToStop(Workspace& workspace) { goToStop(workspace, workspace.stopIndex.value_or(0), Pace::Jump); }

}  // namespace curling
