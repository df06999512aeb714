#include "workspace/explorer.h"

#include <utility>

#include "trace/places.h"

namespace curling {
namespace {

// A contest board's search is recorded within this, and so never shows as a flash of progress.
constexpr std::chrono::milliseconds kPatience{45};

}  // namespace

Searches Explorer::record(const Wanted& wanted, const RecordingRules& rules, Progress& progress) {
  const auto run = [&](const SearchOptions& options, Step most) {
    return rules.record(wanted.board, options, most, &progress);
  };
  const Step each = wanted.compare ? rules.maxEvents / 2 : rules.maxEvents;
  Searches searches{run(wanted.search, each)};
  if (!wanted.compare) return searches;
  searches.compared = run(*wanted.compare, rules.maxEvents - searches.main->steps());
  const Step left = rules.maxEvents - searches.compared->steps();
  if (searches.main->whole().ending == Ending::Halted && left > each) {
    searches.main.reset();
    searches.main = run(wanted.search, left);
  }
  if (!progress.cancelled) searches.agreement = agreementOf(*searches.main, *searches.compared);
  return searches;
}

void Explorer::show(const Wanted& wanted) {
  if (wanted == wanted_) return;
  if (wanted_ && (wanted.board != wanted_->board || wanted.search != wanted_->search)) quiz_.forget();
  wanted_ = wanted;
  Searches old;
  if (playback_) {
    placeSide_ = playback_->position().side;
    place_ = playback_->place();
    old = playback_->searches();
    playback_.reset();
  }
  waiting_.clear();
  selectedAt_.reset();
  task_.start(wake_, [wanted, rules = rules_, old = std::move(old)](Progress& progress) mutable {
    old = {};  // Freed here, since hundreds of megabytes take a while.
    return record(wanted, rules, progress);
  });
  collect(kPatience);
}

void Explorer::collect(std::chrono::milliseconds patience) {
  std::optional<Searches> searches = task_.take(patience);
  if (!searches) return;
  Playback& playback = playback_.emplace(std::move(*searches), settings_);
  const Side side = playback.comparing() ? placeSide_ : Side::Main;
  if (place_ == Place::end()) {
    playback.seekEnd();
  } else {
    playback.seek({side, nearestStep(playback.trace(side), place_)});
  }
  playback.finishAnimation();
  for (auto& action : std::exchange(waiting_, {})) whenReady(std::move(action));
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
        .ended = playback.ended(side) && !quiz.feedback && !selection() && !playback.stoppedAtBreakpoint(),
        .atBreakpoint = playback.stoppedAtBreakpoint(),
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
