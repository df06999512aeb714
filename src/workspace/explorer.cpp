#include "workspace/explorer.h"

#include <utility>

#include "trace/places.h"

namespace curling {
namespace {

// There is something to show well within this, so that a flash of progress is rare.
constexpr std::chrono::milliseconds kPatience{45};

}  // namespace

void Explorer::show(const Wanted& wanted) {
  if (wanted == wanted_) return;
  if (wanted_ && (wanted.board != wanted_->board || wanted.search != wanted_->search)) quiz_.forget();
  wanted_ = wanted;
  const bool returning = look_ && !look_->shown && playback_ && look_->movesBefore == playback_->moves();
  if (playback_ && !returning) {
    placeSide_ = playback_->position().side;
    place_ = playback_->place();
  }
  playback_.reset();
  look_.reset();
  waiting_.clear();
  selectedAt_.reset();
  agreeing_.cancel();
  const bool sharing = wanted.compare && mustRemember(wanted.search) && mustRemember(*wanted.compare);
  const auto orderOf = [&](const SearchOptions& options) {
    const Step remembered = std::min(rules_.maxEvents, rules_.maxRemembered / (sharing ? 2 : 1));
    return LiveTrace::Order{wanted.board, options, mustRemember(options) ? remembered : rules_.maxEvents};
  };
  live_[1].record(wanted.compare ? std::optional(orderOf(*wanted.compare)) : std::nullopt, rules_, wake_);
  live_[0].record(orderOf(wanted.search), rules_, wake_);
  collect(kPatience);
}

void Explorer::collect(std::chrono::milliseconds patience) {
  for (LiveTrace& live : live_) live.collect(patience);
  const Searches searches{live_[0].trace(), live_[1].trace()};
  if (!wanted_ || !searches.main || (wanted_->compare && !searches.compared)) return;
  const bool first = !playback_;
  if (first) playback_.emplace(searches, settings_);
  if (first || playback_->grow(searches)) newToCompare_ = true;
  followAgreement(patience);
  if (first) returnToPlace();
  for (auto& action : std::exchange(waiting_, {})) whenReady(std::move(action));
  followLook();
}

void Explorer::returnToPlace() {
  const Side side = playback_.value().comparing() ? placeSide_ : Side::Main;
  const auto goThere = [side, place = place_](Playback& playback) {
    place == Place::end() ? playback.seekEnd() : playback.seek({side, nearestStep(playback.trace(side), place)});
    playback.finishAnimation();
  };
  look_ = Look{[place = place_](const Playback& playback) { return playback.isCountedUpTo(place); }, goThere,
               playback_->moves(), false};
  followLook();
}

void Explorer::followAgreement(std::chrono::milliseconds patience) {
  Playback& playback = playback_.value();
  const Searches& searches = playback.searches();
  if (!playback.comparing() || searches.agreement.then != Agreement::Then::NotYetKnown) return;
  if (!agreeing_.running() && std::exchange(newToCompare_, false)) {
    agreeing_.start(wake_, [searches](Progress& progress) {
      return agreementOf(*searches.main, *searches.compared, searches.agreement.events, &progress);
    });
  }
  const std::optional<Agreement> agreement = agreeing_.take(patience);
  if (!agreement) return;
  playback.setAgreement(*agreement);
  followAgreement({});
}

void Explorer::followLook() {
  if (!look_ || !playback_) return;
  if (look_->movesBefore != playback_->moves()) return look_.reset();
  if (working() && !look_->reached(*playback_)) return;
  std::exchange(look_, std::nullopt).value().move(*playback_);
}

void Explorer::whenCounted(Reached reached, std::function<void(Playback&)> move) {
  whenReady([this, reached = std::move(reached), move = std::move(move)](Playback& playback) {
    playback.pause();
    look_ = Look{reached, move, playback.moves()};
    followLook();
  });
}

void Explorer::lookAhead(const std::function<bool(Playback&)>& move, std::function<void(const Playback&)> ifNone) {
  const auto isFound = [move](Playback trial) { return move(trial) && !trial.waitsForCount(); };
  whenCounted(isFound, [move, ifNone = std::move(ifNone)](Playback& playback) {
    if (!move(playback) && ifNone) ifNone(playback);
  });
}

void Explorer::update(double seconds) {
  collect({});
  if (playback_) playback_->update(seconds, quiz_.nextPause(*playback_));
  if (!selection()) deselect();
}

void Explorer::whenReady(std::function<void(Playback&)> action) {
  if (playback_) return action(*playback_);
  waiting_.push_back(std::move(action));
}

std::optional<SearchViews> Explorer::views(TraceView::Ahead ahead) const {
  if (!playback_) return std::nullopt;
  const Playback& playback = *playback_;
  const auto viewOf = [&, leader = playback.position().side](Side side) {
    const TraceView trace(playback.trace(side), playback.step(side), ahead);
    const QuizView quiz = quiz_.view(playback);
    return SearchView{
        .side = side,
        .trace = trace,
        .moment = trace.moment(),
        .motion = playback.motion(side),
        .progress = playback.progress(side),
        .calmDepth = playback.calmDepth(side),
        .playing = playback.playing(),
        .ended = playback.ended(side) && !quiz.feedback && !selection() && !playback.stoppedAtBreakpoint(side),
        .atBreakpoint = playback.stoppedAtBreakpoint(side),
        .stoppedAt = playback.linesStoppedAt(side),
        .leads = side == leader,
        .selection = selection(),
        .quiz = quiz,
        .speeds = playback.usefulSpeeds()};
  };
  if (!playback.comparing()) return SearchViews{viewOf(Side::Main)};
  return SearchViews{viewOf(Side::Main), viewOf(Side::Compared),
                     stepsByPlace(playback.trace(), playback.trace(Side::Compared)), playback.atFirstDifference()};
}

std::optional<NodePath> Explorer::selection() const {
  if (!selectedAt_ || !playback_ || playback_->playing() || playback_->step(selectedAt_->side) != selectedAt_->step)
    return std::nullopt;
  return playback_->trace(selectedAt_->side).momentAt(selectedAt_->step).path;
}

void Explorer::select(Side side, const NodePath& path) {
  whenReady([this, side, path](Playback& playback) {
    const Trace& trace = playback.trace(side);
    std::optional<NodeId> id = trace.findNode(path);
    if (!id) return;
    // A later round's root has no step of its own, so its first child stands for it.
    const Children children = trace.children(*id);
    if (path.length == 0 && path.round > 1 && !children.empty()) id = children.begin()->id;
    selectedAt_ = Position{side, trace.node(*id).decided};
    playback.seek(*selectedAt_);
  });
}

void Explorer::walk(Dir dir) {
  whenReady([this, dir](Playback& playback) {
    const Side side = selection() && selectedAt_ ? selectedAt_->side : playback.position().side;
    const Trace& trace = playback.trace(side);
    const NodePath path = trace.momentAt(playback.step(side)).path;
    const NodePath parent = path.prefix(std::max(path.length - 1, 0));
    if (dir == Dir::Up || (isHorizontal(dir) && path.length == 0)) return select(side, parent);
    const Children family = trace.children(trace.findNode(dir == Dir::Down ? path : parent).value());
    if (dir == Dir::Down) return select(side, family.empty() ? path : path.child(family.begin()->dir));
    const auto* sibling = std::ranges::find(family, path.at(parent.length), &Children::Child::dir);
    if (dir == Dir::Left && sibling != family.begin()) --sibling;
    if (dir == Dir::Right && sibling + 1 != family.end()) ++sibling;
    select(side, parent.child(sibling->dir));
  });
}

std::optional<Prompt> Explorer::prompt() const {
  const std::optional<Question> question = playback_ ? quiz_.pending(*playback_) : std::nullopt;
  return question ? std::optional(question->prompt) : std::nullopt;
}

void Explorer::answer(std::optional<Reply> reply) {
  if (playback_) quiz_.answer(*playback_, reply);
}

void Explorer::playOn() {
  whenReady([this](Playback& playback) {
    quiz_.dismissFeedback();
    if (!quiz_.pending(playback)) playback.play();
  });
}

}  // namespace curling
