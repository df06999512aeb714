#include "features/searching/ui/tree_trim.h"

#include "app/ui/dialogs/dialogs.h"
#include "app/ui/screen_context.h"
#include "curling/narration/words.h"
#include "features/presenting/ui/stop_words.h"

namespace curling {
namespace {

Rect card(Gui& gui, Rect rect, Color tint) {
  gui.fill(rect, mix(gui.theme().panel, tint, 0.16F), sizes::kControlRadius);
  return rect.inset(sizes::kGap + sizes::kHair, 1);
}

// This is true for a cut whose rule can be switched off, so that its saving can be counted.
bool savesEvents(Action outcome) { return isCut(outcome) && outcome != Action::Limit; }

bool isHalted(const TraceView& trace) {
  return trace.whole() != nullptr && trace.whole()->ending != Ending::Finished && !trace.counting();
}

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
  const bool saves =
      savesEvents(node.outcome) && trace.options().mistake == Mistake::None && !trace.options().breadthFirst();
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

constexpr float kRoomForStopWords = 420;
constexpr float kWidestWelcome = 600;
constexpr float kInvitationHeight = 40;

TextStyle ruleStyle(const Gui& gui, Rect tree) {
  constexpr float kRoomForLargeType = 520;
  return gui.plain(tree.w < kRoomForLargeType ? sizes::kSmallText : sizes::kText);
}

float heightOfRule(Gui& gui, Rect tree, Msg rule) {
  return gui.scene().heightOf(say(rule), std::min(tree.w, kWidestWelcome) - 2 * sizes::kPadding, ruleStyle(gui, tree));
}

}  // namespace

void drawTreeViewChoice(ScreenContext& screen, Rect& row) {
  const ViewSettings& view = screen.workspace->viewSettings();
  constexpr std::array kNames{Msg::FollowButton, Msg::FitAllButton, Msg::FoldedButton, Msg::OwnViewButton};
  Msg name = view.wholeTree ? Msg::FitAllButton : (view.openWhileItFits ? Msg::FollowButton : Msg::FoldedButton);
  if (!std::ranges::all_of(screen.panels.trees, &TreeCanvas::fitting)) name = Msg::OwnViewButton;
  float width = 0;
  for (const Msg each : kNames) width = std::max(width, screen.gui.dropDownWidth(say(each)));
  screen.gui.dropDown({Msg::TreeView, say(name)}, row.cutRight(width, sizes::kSliver), [&] {
    for (const Msg command : {Msg::FollowPath, Msg::FitWholeTree, Msg::UnfoldLevel, Msg::FoldAll})
      screen.commands.menuItem(command);
  });
}

float treeFooterHeight(Gui& gui, const std::optional<Legend>& legend, float width) {
  return std::max(kLowestTreeFooter, legend ? legendHeight(gui.scene(), width, *legend) + sizes::kSliver : 0);
}

bool needsTreeFooter(WorkspaceRef workspace, const SearchView& view) {
  return view.selection || (isHalted(view.trace) && !view.ended) || workspace->lesson().currentStop() != nullptr;
}

float stopCardHeight(Gui& gui, WorkspaceRef workspace, float width) {
  constexpr float kHighestStopCard = 130;
  const FormattedText words = wordsOfStop(*workspace);
  if (words.text.empty() || workspace->viewSettings().compare) return 0;
  const float room = width - gui.buttonWidth(say(Msg::TourNext)) - 2 * sizes::kPadding;
  return std::min(
      gui.scene().heightOf(words, room, gui.plain(width < kRoomForStopWords ? sizes::kTinyText : sizes::kText)) +
          sizes::kGap,
      words.hasCodeBlock() ? 2 * kHighestStopCard : kHighestStopCard);
}

void drawStopCard(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect) {
  rect = card(gui, rect, gui.theme().push);
  const Tool next{Msg::NextStop, say(Msg::TourNext), {.lit = true}};
  const Rect button = rect.cutRight(commands.widthOf(next), sizes::kGap).middle(sizes::kControl);
  gui.paragraph({Msg::CaptionField, wordsOfStop(*workspace)}, rect, gui.plain());
  commands.button(next, button);
}

void drawTreeFooter(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect, const SearchView& view,
                    const Legend& legend) {
  const Theme& theme = gui.theme();
  const TraceView& trace = view.trace;
  const bool resting = !view.playing && !view.quiz.prompt;
  const bool captioned = resting && !workspace->viewSettings().compare && !wordsOfStop(*workspace).text.empty();
  const bool atCut = view.moment.event && savesEvents(view.moment.event->action) && !view.ended;
  const bool halted = isHalted(trace);
  if (resting && (view.selection == view.moment.path || (atCut && !captioned))) {
    drawNodeCard(gui, workspace, rect, view);
  } else if (captioned) {
    drawStopCard(gui, workspace, commands, rect);
  } else if (halted && !view.ended) {
    gui.paragraph({Msg::TooLongToRecord, say(Msg::TooLongToRecord, with<"count">(trace.horizon()))},
                  card(gui, rect, theme.hit), gui.plain());
  } else {
    drawLegend(gui.scene(), rect, legend);
  }
}

float Welcome::height(Gui& gui, Rect tree, const SearchView& view) {
  if (view.trace.step() > 0) dismiss();
  if (!shown_) return 0;
  float height = 2 * sizes::kPadding + sizes::kControl + kInvitationHeight;
  for (const Msg rule : kRules) height += heightOfRule(gui, tree, rule) + sizes::kSliver;
  return std::min(height, tree.h);
}

void Welcome::draw(Gui& gui, const Commands& commands, Rect tree, float height) {
  const bool whole = height < tree.h;
  Rect box =
      Rect::around(Rect(tree).cutBottom(height).centre(), std::min(tree.w, whole ? kWidestWelcome : tree.w), height);
  gui.flush();
  gui.fill(box, gui.theme().window, sizes::kPanelRadius);
  box = whole ? box.inset(sizes::kPadding) : box.inset(sizes::kGap, sizes::kSliver);
  const Msg invitation = gui.advice(Msg::Invitation, Msg::InvitationByTouch);
  Rect title = box.cutTop(sizes::kControl);
  commands.buttonsRight(title, {{Msg::TakeTour, say(Msg::TourButton), {.lit = true}}});
  gui.scene().label(title, say(Msg::PuzzleName), gui.plain(sizes::kTitleText).bold());
  if (!whole)
    return gui.paragraph({invitation, inTurn({say(kRules[0]), say(kRules[1]), say(kRules[2]), say(invitation)})}, box,
                         ruleStyle(gui, tree));
  box.cutTop(sizes::kSliver);
  for (const Msg rule : kRules)
    gui.paragraph(rule, box.cutTop(heightOfRule(gui, tree, rule), sizes::kSliver), ruleStyle(gui, tree));
  gui.paragraph(invitation, box, gui.plain().bold().in(gui.theme().push));
}

}  // namespace curling
