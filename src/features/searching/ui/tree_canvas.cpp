#include "features/searching/ui/tree_canvas.h"

#include "app/ui/panels/parts.h"
#include "curling/narration/words.h"
#include "curling/scene/overview_scene.h"
#include "curling/scene/search_tree.h"

namespace curling {
namespace {

constexpr double kOverviewZoomPerNotch = 1.5;

constexpr float kHasteAtSpeed = 2.5F;  // A slow fold would leave many half-closed subtrees open at once.
constexpr std::size_t kMostUnfolded = kMostNodesLaidOut / 4;

std::string bandTip(const Overview::Band& band) {
  const bool begun = band.soFar.nodes() > 0;
  const LevelCount& nodes = begun ? band.soFar : band.nodes;
  const auto depth = with<"depth">(band.depth);
  const auto count = with<"count">(nodes.nodes());
  std::string heading;
  if (!begun) {
    heading = say(Msg::BandAhead, depth, count);
  } else if (band.soFar == band.nodes) {
    heading = say(Msg::BandWhole, depth, count);
  } else {
    heading = say(Msg::BandSoFar, depth, count);
  }
  return heading + "\n" +
         say(Msg::BandFates, with<"hits">(nodes[Fate::Searched]), with<"ends">(nodes[Fate::DeadEnd]),
             with<"cuts">(nodes[Fate::Cut]), with<"goals">(nodes[Fate::Goal]));
}

Side otherThan(Side side) { return side == Side::Main ? Side::Compared : Side::Main; }

// This returns the search against which this side's savings are counted, or null. Fewer nodes are a saving only if both
// searches solve the same puzzle correctly. When they step by number, one of them may simply be behind.
const TraceView* baselineFor(const SearchViews& views, Side side) {
  if (!views.compared || (!views.byPlace && !views.atEnd())) return nullptr;
  const TraceView& own = views.of(side).trace;
  const TraceView& other = views.of(otherThan(side)).trace;
  const auto isSound = [](const TraceView& view) {
    return view.options().mistake == Mistake::None && (!view.atEnd() || view.whole()->ending == Ending::Finished);
  };
  return isSound(own) && isSound(other) && own.options().limit == other.options().limit ? &other : nullptr;
}

int rowsForSavings(const SearchViews& views, Side side) {
  const TraceView* const baseline = baselineFor(views, side);
  return baseline != nullptr ? baseline->deepest() : 0;
}

TreeHighlights highlightsOf(const SearchView& view) {
  if (view.ended) return {.answerOf = view.trace.options()};
  TreeHighlights highlights{.progress = view.progress, .current = view.moment.path, .selected = view.selection};
  if (!view.moment.event || view.calmDepth) return highlights;
  highlights.action = view.moment.event->action;
  if (highlights.action == Action::Seen)
    highlights.linked = view.trace.pathTo(view.trace.node(view.moment.legs.back().id).firstVisit.value());
  return highlights;
}

}  // namespace

TreeCanvas::Showing TreeCanvas::showing(const SearchViews& views, Side side) const {
  const ViewSettings& settings = workspace_->viewSettings();
  const TraceView& trace = views.of(side).trace;
  const auto whole = [](const TraceView& view) {
    return view.nodesSoFar() > kMostNodesLaidOut ? Showing::Overview : Showing::Unfolded;
  };
  if (settings.wholeTree) return whole(trace.at(trace.horizon()));
  if (views.of(side).ended && settings.unfolded.empty()) {
    // Where the whole tree would be a blur, only the best route is opened, or else only the root.
    const bool blurs = whole(trace) == Showing::Unfolded && !fitsWhole(trace, room_);
    return blurs ? Showing::Folded : whole(trace);
  }
  if (!settings.openWhileItFits) return Showing::Folded;
  if (fitsUnfolded(trace, room_.x) && (!views.byPlace || fitsUnfolded(views.of(otherThan(side)).trace, room_.x)))
    return Showing::Unfolded;
  // In a breadth-first search, no subtree is finished before the last level.
  return trace.options().breadthFirst() ? Showing::Overview : Showing::Folded;
}

Legend TreeCanvas::legend(const SearchViews& views) const {
  const SearchView& view = views.of(side_);
  const bool merged = showing(views, side_) == Showing::Overview;
  Legend legend{view.ended ? Legend::Tree::Ended : Legend::Tree::Live, view.trace.options()};
  if (merged) legend.tree = view.ended ? Legend::Tree::EndedOverview : Legend::Tree::Overview;
  if (views.byPlace && !merged) legend.pale = Legend::Pale::OtherSearch;
  if ((merged || workspace_->viewSettings().wholeTree) && view.trace.step() < view.trace.horizon())
    legend.pale = Legend::Pale::Ahead;
  legend.triangles = showing(views, side_) == Showing::Folded ||
                     (!view.ended && !view.trace.options().breadthFirst() && !workspace_->viewSettings().wholeTree);
  legend.drawn = drawn_;
  legend.outOfView = drawnWhole_;
  return legend;
}

TreeRequest TreeCanvas::requestFor(const SearchViews& views) const {
  const ViewSettings& settings = workspace_->viewSettings();
  const SearchView& view = views.of(side_);
  const bool open = showing(views, side_) == Showing::Unfolded;
  TreeRequest request{.own = view.trace, .unfolded = settings.unfolded, .wantsFuture = settings.wholeTree};
  if (views.byPlace && (!open || showing(views, otherThan(side_)) == Showing::Unfolded))
    request.other = views.of(otherThan(side_)).trace;
  request.leastRows = rowsForSavings(views, side_);
  if (open) request.openDepth = TreeRequest::kAnyDepth;
  if (!open) request.calmDepth = view.calmDepth.value_or(TreeRequest::kAnyDepth);
  if (view.ended) showBestRoute(request);
  if (view.ended && !request.own.path) request.openDepth = std::max(request.openDepth, 1);
  return request;
}

void TreeCanvas::draw(Rect rect, const SearchViews* views, Look look, float covered) {
  if (documents_.changed(workspace_->documentsOpened())) steering_.fit();
  if (views == nullptr || workspace_->explorer().looking()) return drawRecordingProgress(gui_, workspace_, rect);
  const Rect counts = look == Look::Desk || workspace_->viewSettings().levels ? cutLevelCounts(rect) : Rect{};
  const Vec room{withoutGutter(rect).w, rect.h};
  if (std::exchange(room_, room) != room) gui_.requestFrame();
  const Touch touch = steering_.take(gui_, Rect(rect).cutTop(rect.h - covered));
  const SearchView& view = views->of(side_);
  const TreeSymbols before = drawn_;
  TreeRows rows;
  gui_.clipped(rect, [&] {
    rows = showing(*views, side_) == Showing::Overview ? drawOverview(rect, touch, *views)
                                                       : drawNodes(rect, touch, *views);
  });
  if (fitting()) drawnWhole_ = drawn_;
  if (std::exchange(previewed_, preview_.has_value()) != preview_.has_value() || drawn_ != before) gui_.requestFrame();
  if (counts.w == 0) return;
  const Rect uncovered = Rect(counts).cutTop(counts.h - covered);
  const TraceView* const baseline = baselineFor(*views, side_);
  drawLevelCounts(gui_.scene(), uncovered, rows, view.trace, baseline);
  const Msg meaning = view.trace.options().has(Switch::Deepening) ? Msg::LevelsInRoundsTip : Msg::LevelsTip;
  gui_.hotspot({Msg::LevelsTip, say(meaning)}, uncovered);
  gui_.tip([&] { return inTurn({say(meaning), baseline != nullptr ? say(Msg::SavedTip) : ""}); });
}

TreeRows TreeCanvas::drawOverview(Rect rect, const Touch& touch, const SearchViews& views) {
  const SearchView& view = views.of(side_);
  const Rect canvas = withoutGutter(rect);
  const Step events = view.trace.horizon();
  overview_.follow(events, view.trace.counting());
  if (touch.zooms())
    overview_.zoomAbout(overview_.axis(events, canvas), steering_.pivot().x, touch.zoom(kOverviewZoomPerNotch), events);
  overview_.panBy(-touch.drag.x / canvas.w);
  if (fitting() && overview_.returnHome(gui_.easing())) gui_.requestFrame();
  Effort effort;
  const Overview overview(view.trace.within(effort), overview_.axis(events, canvas), rowsForSavings(views, side_));
  if (effort.ranOut) gui_.requestFrame();
  drawn_ = overview.draw(gui_.scene(), rect, view.ended);
  if (const Overview::Band* const band =
          touch.hovered && gui_.pointerMoved() ? overview.bandAt(gui_.mouse()) : nullptr) {
    gui_.scene().box(band->rect.inset(-1), {gui_.theme().text, 1.2F}, 1);
    gui_.tip([&] { return bandTip(*band); }, true);
  }
  if (const std::optional<NodeId> id = touch.hovered ? overview.nodeAt(gui_.mouse()) : std::nullopt)
    pointAt(*id, touch, view);
  return overview.rows();
}

TreeRows TreeCanvas::drawNodes(Rect rect, const Touch& touch, const SearchViews& views) {
  const SearchView& view = views.of(side_);
  const Rect canvas = withoutGutter(rect);
  steering_.move(gui_, layout_, camera_, touch, canvas);
  layout_.update(requestFor(views), canvas, camera_,
                 std::min(gui_.easing() * (view.calmDepth ? kHasteAtSpeed : 1), 1.0F));
  if (layout_.moving()) gui_.requestFrame();

  TreeHighlights highlights = highlightsOf(view);
  const std::optional<TreeHit> hit =
      touch.hovered ? treeHitAt(layout_, gui_.mouse(), Steering::reach(gui_)) : std::nullopt;
  if (hit && !hit->onTriangle && layout_.nodes()[hit->index].id && gui_.pointerMoved())
    highlights.hovered = layout_.nodes()[hit->index].path;
  drawn_ = drawTree(gui_.scene(), rect, layout_, highlights);
  if (hit) respond(*hit, touch, view);
  if (!hit && touch.clicked) workspace_.later([](Workspace& workspace) { workspace.explorer().deselect(); });
  return layout_.rows();
}

void TreeCanvas::respond(const TreeHit& hit, const Touch& touch, const SearchView& view) {
  const TreeNode& node = layout_.nodes()[hit.index];
  const bool folding = hit.onTriangle ? touch.clicked : touch.pressed && touch.secondary;
  if (folding && (node.folded || workspace_->viewSettings().unfolded.contains(node.path))) toggleFold(node.path);
  if (hit.onTriangle) {
    gui_.tip([&] { return say(Msg::TriangleTip, with<"count">(node.nodesBelow)); });
  } else if (node.id) {
    pointAt(*node.id, touch, view);
  }
}

// A node under the pointer is previewed on the board; a click goes to its step.
void TreeCanvas::pointAt(NodeId id, const Touch& touch, const SearchView& view) {
  if (view.quiz.prompt) return;  // The board is reserved for answering the question.
  const Node node = view.trace.node(id);
  const NodePath path = view.trace.pathTo(id);
  if (touch.clicked)
    workspace_.later([side = side_, path](Workspace& workspace) { workspace.explorer().select(side, path); });
  if (!gui_.pointerMoved() || view.playing) return;
  preview_ = node.isRoot() ? 0 : node.decided;
  if (!node.isRoot())
    gui_.tip([&] {
      return say(Msg::NodeTip, with<"route">(arrowsOf(path.route())), with<"outcome">(outcomeText(view.trace, id)));
    });
}

void TreeCanvas::unfold(const std::vector<NodePath>& paths) {
  if (workspace_->viewSettings().unfolded.size() + paths.size() > kMostUnfolded)
    return notices_.show(say(Msg::TooManyUnfolded));
  workspace_.later([paths](Workspace& workspace) {
    workspace.changeView([&](ViewSettings& view) { view.unfolded.insert(paths.begin(), paths.end()); });
  });
}

void TreeCanvas::toggleFold(const NodePath& path) {
  if (!workspace_->viewSettings().unfolded.contains(path)) return unfold({path});
  workspace_.later([path](Workspace& workspace) {
    workspace.changeView([&](ViewSettings& view) {
      std::erase_if(view.unfolded, [&](const NodePath& below) { return path.leadsTo(below); });
    });
  });
}

void TreeCanvas::unfoldLevel(const TreeCanvas* beside) {
  std::vector<NodePath> folded;
  const auto addFoldedIn = [&](const SearchTreeLayout& layout) {
    for (const TreeNode& node : layout.nodes()) {
      if (node.folded && std::ranges::count(folded, node.path) == 0) folded.push_back(node.path);
    }
  };
  addFoldedIn(layout_);
  if (beside != nullptr) addFoldedIn(beside->layout_);
  if (folded.empty()) return notices_.show(say(Msg::NothingFolded));
  unfold(folded);
}

}  // namespace curling
