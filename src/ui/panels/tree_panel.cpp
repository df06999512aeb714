#include <fmt/format.h>

#include "scene/overview_scene.h"
#include "scene/tree_scene.h"
#include "search/words.h"
#include "ui/actions.h"
#include "ui/commands.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

constexpr double kZoomPerNotch = 1.25;
constexpr float kFooterHeight = 44;

// A node under the pointer is previewed on the board; a click goes to its step.
void pointAtNode(Ui& ui, const Touch& touch, Side side, NodeId id) {
  if (ui.workspace.quiz.pending(ui.playback())) return;  // What a node is would answer the question.
  const Recording& recording = ui.playback().recording(side);
  const Step step = outcomeStep(recording, id);
  if (touch.clicked) ui.later.emplace_back([side, id](Ui& u) { u.workspace.explorer.select(side, id); });
  if (!ui.pointerMoved || ui.playback().playing() || (ui.workspace.hidesAhead() && step > ui.playback().step(side)))
    return;
  const bool root = recording.node(id).isRoot();
  ui.preview = Position{side, root ? 0 : step};
  if (!root)
    ui.gui.tip(
        fmt::format("{}: {}", arrowsOf(pathTo(recording, id).route()), outcomeText(recording.node(id).outcome())));
}

void drawOverview(Ui& ui, Rect rect, Rect canvas, const Touch& touch, Side side) {
  TreeView& view = ui.tree(side);
  const Recording& recording = ui.playback().recording(side);
  const Step step = ui.playback().step(side);
  const Step known = ui.workspace.hidesAhead() ? step : recording.steps();
  if (touch.wheel.y != 0)
    view.overview.zoomAbout(view.overview.axis(known, canvas), ui.gui.mouse().x, std::pow(1.5, touch.wheel.y), known);
  view.overview.panBy(-touch.drag.x / canvas.w);
  if (view.fitting && view.overview.returnHome(ui.gui.easing)) ui.gui.requestFrame();
  const Overview overview(recording, view.overview.axis(known, canvas), step, known);
  overview.draw(ui.scene(), rect);
  if (const std::optional<NodeId> id = touch.hovered ? overview.nodeAt(ui.gui.mouse()) : std::nullopt)
    pointAtNode(ui, touch, side, *id);
}

TreeHighlights highlightsOf(Ui& ui, Side side) {
  const Playback& playback = ui.playback();
  const Moment moment = momentAt(playback.recording(side), playback.step(side));
  TreeHighlights highlights{
      .progress = playback.progress(side), .current = moment.path, .selected = ui.workspace.explorer.selection()};
  if (!moment.event || playback.calmDepth(side)) return highlights;
  highlights.action = moment.event->action;
  if (moment.event->action == Action::Seen)
    highlights.linked = pathTo(playback.recording(side), moment.event->firstSeen);
  return highlights;
}

void drawNodes(Ui& ui, Rect rect, Rect canvas, const Touch& touch, Side side) {
  TreeView& view = ui.tree(side);
  const Vec mouse = ui.gui.mouse();
  if (touch.wheel.y != 0) view.camera.zoomAbout(mouse - canvas.corner(), std::pow(kZoomPerNotch, touch.wheel.y), 40);
  view.camera.x += touch.drag.x;
  view.camera.y += touch.drag.y;
  if (view.fitting && view.camera.returnHome(ui.gui.easing)) ui.gui.requestFrame();
  // At speed, a slow fold would leave many half-closed subtrees open at once.
  const float easing = ui.playback().calmDepth(side) ? std::min(2.5F * ui.gui.easing, 1.0F) : ui.gui.easing;
  view.layout.update(ui.workspace.explorer.treeRequest(side, ui.workspace.hidesAhead()), canvas, view.camera, easing);
  if (view.layout.moving()) ui.gui.requestFrame();

  TreeHighlights highlights = highlightsOf(ui, side);
  if (const std::optional<TreeHit> hit = touch.hovered ? treeHitAt(view.layout, mouse) : std::nullopt) {
    const TreeNode& node = view.layout.nodes()[hit->index];
    const bool folding = hit->onTriangle ? touch.clicked : touch.pressed && touch.secondary;
    if (hit->onTriangle)
      ui.gui.tip(counted(node.nodesBelow, "node") +
                 " beneath. Click to unfold; a right click on the node folds it again.");
    if (folding && (node.folded || ui.workspace.view().unfolded.contains(node.path))) {
      ui.later.emplace_back([path = node.path](Ui& u) { toggleFold(u, path); });
    }
    const bool secret = node.stage == TreeNode::Stage::Untried && ui.workspace.hidesAhead();
    if (!hit->onTriangle && node.id && !secret) {
      if (ui.pointerMoved) highlights.hovered = node.path;
      pointAtNode(ui, touch, side, *node.id);
    }
  } else if (touch.clicked) {
    ui.workspace.explorer.deselect();
  }
  drawTree(ui.scene(), rect, view.layout, highlights);
}

void drawRecordingProgress(Ui& ui, Rect rect) {
  Rect box = Rect::around(rect.centre(), std::min(rect.w, 320.0F), 70);
  const Step done = ui.workspace.explorer.recordedSoFar();
  ui.scene().label(box.cutTop(sizes::kControl), "Recording the search: " + counted(done, "event"),
                   {sizes::kText, ui.theme().text, Font::Regular, Align::Centre});
  ui.gui.progressBar(box.cutTop(sizes::kPadding), static_cast<double>(done) / kMaxRecordedEvents);
  ui.scene().label(box, "It stops at 200 million. An edit starts it over.",
                   {sizes::kSmallText, ui.theme().dim, Font::Regular, Align::Centre});
}

void drawWelcome(Ui& ui, Rect rect) {
  Scene& scene = ui.scene();
  const TextStyle rule{rect.w < 560 ? sizes::kSmallText : sizes::kText, ui.theme().text};
  const float width = std::min(rect.w, 600.0F);
  float height = 2 * sizes::kPadding + sizes::kControl + 40;
  for (const std::string_view line : kRules)
    height += scene.heightOf(line, width - 2 * sizes::kPadding, rule) + sizes::kSliver;
  Rect card = Rect::around(rect.cutBottom(height).centre(), width, height);
  ui.gui.flush();
  scene.box(card, {ui.theme().window}, sizes::kPanelRadius);
  card = card.inset(sizes::kPadding);
  scene.label(card.cutTop(sizes::kControl), "Curling 2.0", {sizes::kTitleText, ui.theme().text, Font::Bold});
  for (const std::string_view line : kRules)
    scene.paragraph(card.cutTop(scene.heightOf(line, card.w, rule), sizes::kSliver), line, rule);
  scene.paragraph(card, "Press Space to watch the search. Click the board to change it.",
                  {sizes::kText, ui.theme().push, Font::Bold});
}

}  // namespace

void drawTreeCanvas(Ui& ui, Rect rect, Side side) {
  const Rect canvas = withoutGutter(rect);
  if (ui.workspace.explorer.recording()) return drawRecordingProgress(ui, rect);
  const Touch touch = ui.gui.touch("Tree", rect);
  if (touch.wheel.y != 0 || touch.drag != Vec{}) ui.tree(side).fitting = false;
  ui.gui.clipped(rect, [&] {
    (ui.workspace.explorer.showsOverview(side) ? drawOverview : drawNodes)(ui, rect, canvas, touch, side);
  });
}

void drawTreePreview(Ui& ui, Rect rect) {
  const Recording& recording = ui.playback().recording();
  const Rect canvas = withoutGutter(rect);
  if (ui.workspace.explorer.recording()) return drawRecordingProgress(ui, rect);
  if (recording.nodeCount() > kMostNodesLaidOut / 2) {
    const Overview overview(recording, StepWindow{}.axis(recording.steps(), canvas), recording.steps(),
                            recording.steps());
    return overview.draw(ui.scene(), rect);
  }
  TreeLayout& layout = ui.tree(Side::Compared).layout;  // Free while editing.
  layout.update({.own = {&recording, recording.steps(), {kMaxLimit + 1}}, .openDepth = TreeRequest::kAnyDepth}, canvas,
                {}, ui.gui.easing);
  if (layout.moving()) ui.gui.requestFrame();
  ui.gui.clipped(rect, [&] { drawTree(ui.scene(), rect, layout, {}); });
}

void drawTreeButtons(Ui& ui, Rect& row) {
  if (!ui.workspace.view().unfolded.empty()) commandButtonRight(ui, row, Id::Fold, "Fold");
  commandButtonRight(ui, row, Id::Unfold, "Unfold");
  commandButtonRight(ui, row, Id::FitAll, "Fit all");
  commandButtonRight(ui, row, Id::Follow, "Follow");
}

void drawTreePanel(Ui& ui, Rect rect) {
  Rect heading;
  rect = ui.gui.panel(rect, rect.w > 430 ? "Exploration tree" : "Tree", &heading);
  drawTreeButtons(ui, heading);
  const Rect footer = rect.cutBottom(kFooterHeight);
  drawTreeCanvas(ui, rect, Side::Main);
  drawTreeFooter(ui, footer, Side::Main);
  if (ui.welcome && !ui.workspace.view().wholeTree && !ui.workspace.explorer.recording()) drawWelcome(ui, rect);
}

}  // namespace curling
