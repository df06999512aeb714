#include "workspace/explorer.h"

#include <utility>

#include "scene/overview_scene.h"
#include "search/comparison.h"

namespace curling {
namespace {

// A contest board's search is recorded within this, and so never shows as a flash of an empty tree.
constexpr std::chrono::milliseconds kPatience{45};

Searches record(const Board& board, const View& view, Step maxEvents, Progress* progress) {
  const Step each = view.compare ? maxEvents / 2 : maxEvents;
  Searches searches{std::make_shared<const Recording>(board, view.search, each, progress)};
  if (!view.compare) return searches;
  searches.compared =
      std::make_shared<const Recording>(board, *view.compare, maxEvents - searches.main->steps(), progress);
  const Step left = maxEvents - searches.compared->steps();
  if (searches.main->ending() == Ending::Stopped && left > each) {
    searches.main.reset();
    searches.main = std::make_shared<const Recording>(board, view.search, left, progress);
  }
  if (progress == nullptr || !progress->cancelled)
    searches.firstDifference = firstDifference(*searches.main, *searches.compared);
  return searches;
}

}  // namespace

Explorer::Explorer(Wake wake, Step maxEvents) : wake_(std::move(wake)), maxEvents_(maxEvents) {
  playback_.load(record({}, view_, maxEvents_, nullptr));
}

void Explorer::show(const Board& board, const View& view) {
  const bool same =
      board == playback_.recording().board() && view.search == view_.search && view.compare == view_.compare;
  view_ = view;
  if (same) return;
  if (!recording()) {
    const Position position = playback_.position();
    place_ = playback_.atEnd() ? Place::end() : placeAt(playback_.recording(position.side), position.step);
    placeSide_ = position.side;
  }
  waiting_ = nullptr;
  selectedAt_.reset();
  Searches old = playback_.searches();
  playback_.load(record(board, view, 0, nullptr));
  task_.start(wake_, [board, view, maxEvents = maxEvents_, old = std::move(old)](Progress& progress) mutable {
    old = {};  // Freed here, since hundreds of megabytes take a while.
    return record(board, view, maxEvents, &progress);
  });
  collect(kPatience);
}

void Explorer::collect(std::chrono::milliseconds patience) {
  std::optional<Searches> searches = task_.take(patience);
  if (!searches) return;
  playback_.load(std::move(*searches));
  const Side side = playback_.comparing() ? placeSide_ : Side::Main;
  if (place_ == Place::end()) {
    playback_.seekEnd();
  } else {
    playback_.seek({side, nearestStep(playback_.recording(side), place_)});
  }
  playback_.finishAnimation();
  if (waiting_) std::exchange(waiting_, nullptr)(playback_);
}

void Explorer::update(double seconds, std::optional<Step> barrier) {
  collect({});
  playback_.update(seconds, barrier);
  if (!selection()) deselect();
}

void Explorer::whenReady(std::function<void(Playback&)> action) {
  if (recording()) {
    waiting_ = std::move(action);
  } else {
    action(playback_);
  }
}

std::optional<NodePath> Explorer::selection() const {
  if (!selectedAt_ || playback_.playing() || playback_.step(selectedAt_->side) != selectedAt_->step)
    return std::nullopt;
  return momentAt(playback_.recording(selectedAt_->side), selectedAt_->step).path;
}

void Explorer::select(Side side, NodeId id) {
  const Recording& tree = playback_.recording(side);
  // A later round's root has no step of its own, so its first child stands for it.
  if (id > 0 && tree.node(id).isRoot() && tree.node(id).span() > 1) ++id;
  selectedAt_ = Position{side, outcomeStep(tree, id)};
  playback_.seek(*selectedAt_);
}

void Explorer::walk(Dir dir) {
  const Side side = selection() && selectedAt_ ? selectedAt_->side : playback_.position().side;
  const Recording& tree = playback_.recording(side);
  const NodePath path = momentAt(tree, playback_.step(side)).path;
  const NodeId id = findNode(tree, path).value_or(0);
  if (dir == Dir::Down) return select(side, tree.node(id).span() > 1 ? id + 1 : id);
  if (path.length == 0) return select(side, id);
  const NodeId parent = findNode(tree, path.prefix(path.length - 1)).value_or(0);
  if (dir == Dir::Up) return select(side, parent);
  NodeId sibling = parent + 1;
  while (tree.after(sibling) < id) sibling = tree.after(sibling);
  if (dir == Dir::Right) sibling = tree.after(id) < tree.after(parent) ? tree.after(id) : id;
  select(side, sibling);
}

bool Explorer::showsOverview(Side side) const {
  return view_.wholeTree && playback_.recording(side).nodeCount() > kMostNodesLaidOut;
}

TreeRequest Explorer::treeRequest(Side side, bool hideAhead) const {
  const auto cursorOf = [&](Side each) {
    return TreeCursor{&playback_.recording(each), playback_.step(each),
                      momentAt(playback_.recording(each), playback_.step(each)).path};
  };
  TreeRequest request{.own = cursorOf(side), .unfolded = view_.unfolded, .hideAhead = hideAhead};
  const Side other = side == Side::Main ? Side::Compared : Side::Main;
  if (view_.compare && stepsByPlace(view_.search, *view_.compare) && !showsOverview(other))
    request.other = cursorOf(other);
  if (view_.wholeTree) {
    request.openDepth = TreeRequest::kAnyDepth;
    request.showFuture = !hideAhead;
  } else {
    request.calmDepth = playback_.calmDepth(side).value_or(TreeRequest::kAnyDepth);
  }
  return request;
}

}  // namespace curling
