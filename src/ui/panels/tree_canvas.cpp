#include "ui/panels/tree_canvas.h"

#include "scene/overview_scene.h"
#include "scene/tree_scene.h"
#include "ui/panels/parts.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr double kOverviewZoomPerNotch = 1.5;

constexpr float kHasteAtSpeed = 2.5F;  // A slow fold would leave many half-closed subtrees open at once.
constexpr std::size_t kMostUnfolded = kMostNodesLaidOut / 4;

TreeHighlights highlightsOf(const SearchView& view) {
  TreeHighlights highlights{.progress = view.progress, .current = view.moment.path, .selected = view.selection};
  if (!view.moment.event || view.calmDepth) return highlights;
  highlights.action = view.moment.event->action;
  if (highlights.action == Action::Seen)
    highlights.linked = view.trace.pathTo(view.trace.node(view.moment.legs.back().id).firstVisit.value());
  return highlights;
}

}  // namespace

bool TreeCanvas::showsOverview(const TraceView& trace) const {
  return workspace_->viewSettings().wholeTree && trace.at(trace.horizon()).nodesSoFar() > kMostNodesLaidOut;
}

TreeRequest TreeCanvas::requestFor(const SearchViews& views) const {
  const ViewSettings& settings = workspace_->viewSettings();
  const SearchView& view = views.of(side_);
  TreeRequest request{.own = view.trace, .unfolded = settings.unfolded, .wantsFuture = settings.wholeTree};
  if (views.byPlace) {
    const TraceView& other = views.of(side_ == Side::Main ? Side::Compared : Side::Main).trace;
    if (!showsOverview(other)) request.other = other;
  }
  if (settings.wholeTree) {
    request.openDepth = TreeRequest::kAnyDepth;
  } else {
    request.calmDepth = view.calmDepth.value_or(TreeRequest::kAnyDepth);
  }
  return request;
}

void TreeCanvas::draw(Rect rect, const SearchViews* views) {
  if (std::exchange(preview_, std::nullopt) && !gui_.pointerMoved()) gui_.requestFrame();
  if (documents_.changed(workspace_->documentsOpened())) steering_.fit();
  if (views == nullptr) return drawRecordingProgress(gui_, workspace_, rect);
  const Touch touch = steering_.take(gui_, rect);
  gui_.clipped(rect, [&] {
    if (showsOverview(views->of(side_).trace)) return drawOverview(rect, touch, views->of(side_));
    drawNodes(rect, touch, *views);
  });
}

void TreeCanvas::drawOverview(Rect rect, const Touch& touch, const SearchView& view) {
  const Rect canvas = withoutGutter(rect);
  const Step events = view.trace.horizon();
  if (touch.zooms())
    overview_.zoomAbout(overview_.axis(events, canvas), steering_.pivot().x, touch.zoom(kOverviewZoomPerNotch), events);
  overview_.panBy(-touch.drag.x / canvas.w);
  if (fitting() && overview_.returnHome(gui_.easing())) gui_.requestFrame();
  const Overview overview(view.trace, overview_.axis(events, canvas));
  overview.draw(gui_.scene(), rect);
  if (const std::optional<NodeId> id = touch.hovered ? overview.nodeAt(gui_.mouse()) : std::nullopt)
    pointAt(*id, touch, view);
}

void TreeCanvas::drawNodes(Rect rect, const Touch& touch, const SearchViews& views) {
  const SearchView& view = views.of(side_);
  const Rect canvas = withoutGutter(rect);
  steering_.move(gui_, camera_, touch, canvas);
  layout_.update(requestFor(views), canvas, camera_,
                 std::min(gui_.easing() * (view.calmDepth ? kHasteAtSpeed : 1), 1.0F));
  if (layout_.moving()) gui_.requestFrame();

  TreeHighlights highlights = highlightsOf(view);
  const std::optional<TreeHit> hit =
      touch.hovered ? treeHitAt(layout_, gui_.mouse(), Steering::reach(gui_)) : std::nullopt;
  const TreeNode* const node = hit ? &layout_.nodes()[hit->index] : nullptr;
  if (hit && !hit->onTriangle && node->id && gui_.pointerMoved()) highlights.hovered = node->path;
  drawTree(gui_.scene(), rect, layout_, highlights);
  if (!hit) {
    if (touch.clicked) workspace_.later([](Workspace& workspace) { workspace.explorer().deselect(); });
    return;
  }
  const bool folding = hit->onTriangle ? touch.clicked : touch.pressed && touch.secondary;
  if (folding && (node->folded || workspace_->viewSettings().unfolded.contains(node->path))) toggleFold(node->path);
  if (hit->onTriangle) {
    gui_.tip([&] { return say(Msg::TriangleTip, with<"count">(node->nodesBelow)); });
  } else if (node->id) {
    pointAt(*node->id, touch, view);
  }
}

// A node under the pointer is previewed on the board; a click goes to its step.
void TreeCanvas::pointAt(NodeId id, const Touch& touch, const SearchView& view) {
  if (view.quiz.prompt) return;  // The board is for the answer.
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

void TreeCanvas::unfoldLevel() {
  std::vector<NodePath> folded;
  for (const TreeNode& node : layout_.nodes()) {
    if (node.folded) folded.push_back(node.path);
  }
  if (folded.empty()) return notices_.show(say(Msg::NothingFolded));
  unfold(folded);
}

}  // namespace curling
