#include "ui/panels/tree_trim.h"

#include "scene/marks.h"
#include "search/mistakes.h"
#include "ui/dialogs/dialogs.h"
#include "words/words.h"

namespace curling {
namespace {

Rect card(Gui& gui, Rect rect, Color tint) {
  gui.fill(rect, mix(gui.theme().panel, tint, 0.16F), sizes::kControlRadius);
  return rect.inset(sizes::kGap + sizes::kHair, 1);
}

// A cut whose rule can be switched off, to see what it saves.
bool savesEvents(Action outcome) { return isCut(outcome) && outcome != Action::Limit; }

bool isHalted(const TraceView& trace) { return trace.whole() != nullptr && trace.whole()->ending != Ending::Finished; }

std::string savingText(const SearchCount* saved) {
  if (saved == nullptr) return say(Msg::CountingSaving);
  if (saved->ending != Ending::Finished) return say(Msg::SavesMore, with<"events">(Insights::kCountCap));
  return say(Msg::Saves, with<"count">(saved->counts.events()));
}

std::string beneathText(const Subtree& subtree) {
  if (subtree.best) return say(Msg::Beneath, with<"count">(subtree.nodesBelow), with<"best">(*subtree.best));
  return say(Msg::BeneathNoGoal, with<"count">(subtree.nodesBelow));
}

void drawNodeCard(Gui& gui, WorkspaceRef workspace, Rect rect, const SearchView& view) {
  const TraceView& trace = view.trace;
  const NodeId id = trace.findNode(view.moment.path).value();
  const Node node = trace.node(id);
  const bool counted = node.searched() && trace.whole() != nullptr && trace.whole()->ending == Ending::Finished;
  const bool saves = savesEvents(node.outcome) && !marksCells(trace.options().mistake);
  const std::string text = inTurn({node.isRoot() ? say(Msg::TheStart)
                                                 : say(Msg::NodeCard, with<"route">(arrowsOf(view.moment.path.route())),
                                                       with<"outcome">(outcomeText(trace, id))),
                                   counted ? beneathText(trace.at(trace.horizon()).subtree(id)) : "",
                                   saves ? savingText(workspace->insights().savedBy(trace, id)) : ""});
  rect = card(gui, rect, gui.theme().dim);
  const Label link = Msg::FirstVisit;
  const Rect button = node.firstVisit ? rect.cutRight(gui.buttonWidth(link.text), sizes::kGap) : Rect{};
  gui.paragraph({Msg::NodeCard, text}, rect, gui.plain());
  if (!node.firstVisit) return;
  const NodePath first = trace.pathTo(*node.firstVisit);
  if (gui.button(link, button.middle(sizes::kControl)))
    workspace.later([side = view.side, first](Workspace& changing) { changing.explorer().select(side, first); });
  gui.tip([&] { return say(Msg::FirstVisitTip, with<"route">(arrowsOf(first.route()))); });
}

}  // namespace

std::vector<Tool> treeTools(WorkspaceRef workspace) {
  std::vector<Tool> tools{{Msg::FollowPath, say(Msg::FollowButton)},
                          {Msg::FitWholeTree, say(Msg::FitAllButton)},
                          {Msg::UnfoldLevel, say(Msg::UnfoldButton)}};
  if (!workspace->viewSettings().unfolded.empty()) tools.push_back({Msg::FoldAll, say(Msg::FoldButton)});
  return tools;
}

bool needsTreeFooter(WorkspaceRef workspace, const SearchView& view) {
  return view.selection || view.trace.atEnd() || isHalted(view.trace) || workspace->currentStop() != nullptr;
}

void drawTreeFooter(Gui& gui, WorkspaceRef workspace, Rect rect, const SearchView& view) {
  constexpr float kLegendHeight = 32;
  const Theme& theme = gui.theme();
  const TraceView& trace = view.trace;
  const bool resting = !view.playing && !view.quiz.prompt;
  const Stop* const stop = resting && !workspace->viewSettings().compare ? workspace->currentStop() : nullptr;
  const bool captioned = stop != nullptr && !shownCaption(*stop).empty();
  const bool atCut = view.moment.event && savesEvents(view.moment.event->action);
  const bool halted = isHalted(trace);
  if (resting && (view.selection == view.moment.path || (atCut && !captioned))) {
    drawNodeCard(gui, workspace, rect, view);
  } else if (captioned) {
    gui.paragraph({Msg::CaptionField, shownCaption(*stop)}, card(gui, rect, theme.push), gui.plain());
  } else if (trace.atEnd()) {
    const bool won = view.moment.best && trace.options().mistake == Mistake::None && !halted;
    gui.paragraph({Msg::Verdict, verdictOf(trace)}, card(gui, rect, won ? theme.goal : theme.prune),
                  gui.plain(sizes::kTitleText).bold());
  } else if (halted) {
    gui.paragraph({Msg::TooLongToRecord, say(Msg::TooLongToRecord, with<"count">(trace.horizon()))},
                  card(gui, rect, theme.hit), gui.plain());
  } else {
    drawTreeLegend(gui.scene(), rect.cutBottom(kLegendHeight));
  }
}

void Welcome::draw(Gui& gui, Rect rect, const SearchView& view) {
  constexpr float kWidest = 600;
  constexpr float kRoomForLargeType = 560;
  constexpr float kInvitationHeight = 40;
  if (view.trace.step() > 0) dismiss();
  if (!shown_) return;
  gui.flush();
  Scene& scene = gui.scene();
  const TextStyle style = gui.plain(rect.w < kRoomForLargeType ? sizes::kSmallText : sizes::kText);
  const float width = std::min(rect.w, kWidest);
  const auto heightOf = [&](Msg rule) { return scene.heightOf(say(rule), width - 2 * sizes::kPadding, style); };
  float height = 2 * sizes::kPadding + sizes::kControl + kInvitationHeight;
  for (const Msg rule : kRules) height += heightOf(rule) + sizes::kSliver;
  const Msg invitation = gui.advice(Msg::Invitation, Msg::InvitationByTouch);
  if (height > rect.h) {
    scene.box(rect, {gui.theme().window}, sizes::kPanelRadius);
    return gui.paragraph({invitation, inTurn({say(kRules[0]), say(kRules[1]), say(kRules[2]), say(invitation)})},
                         rect.inset(sizes::kGap, sizes::kSliver), style);
  }
  Rect box = Rect::around(rect.cutBottom(height).centre(), width, height);
  scene.box(box, {gui.theme().window}, sizes::kPanelRadius);
  box = box.inset(sizes::kPadding);
  scene.label(box.cutTop(sizes::kControl), say(Msg::PuzzleName), gui.plain(sizes::kTitleText).bold());
  for (const Msg rule : kRules) gui.paragraph(rule, box.cutTop(heightOf(rule), sizes::kSliver), style);
  gui.paragraph(invitation, box, gui.plain().bold().in(gui.theme().push));
}

}  // namespace curling
