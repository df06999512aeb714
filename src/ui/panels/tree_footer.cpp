// Under a tree: a stop's caption, the selected node, the verdict or the legend, whichever matters most.
#include <fmt/format.h>

#include "scene/marks.h"
#include "search/words.h"
#include "ui/panels/panels.h"
#include "workspace/stops.h"

namespace curling {
namespace {

Rect card(Ui& ui, Rect rect, Color tint) {
  ui.scene().box(rect, {mix(ui.theme().panel, tint, 0.16F)}, sizes::kControlRadius);
  return rect.inset(sizes::kGap + 2, 1);
}

std::string savingText(Ui& ui, const Recording& recording, const Moment& cut) {
  const SearchCount* const saved = ui.workspace.insights.savedBy(recording, cut);
  if (saved == nullptr) return "Counting what it saves…";
  if (saved->ending != Ending::Finished) return "It saves more than " + counted(Insights::kCountCap, "event") + ".";
  return "It saves " + counted(saved->counts.events(), "event") + ".";
}

void drawNodeCard(Ui& ui, Rect rect, Side side, const Moment& moment) {
  const Recording& recording = ui.playback().recording(side);
  const NodeId id = findNode(recording, moment.path).value_or(0);
  const Node& node = recording.node(id);
  rect = card(ui, rect, ui.theme().dim);
  std::string text =
      node.isRoot() ? "The start." : fmt::format("{}: {}.", arrowsOf(moment.path.route()), outcomeText(node.outcome()));
  if (node.searched() && !ui.workspace.hidesAhead()) {
    const Answer best = node.best();
    text += fmt::format(" {} beneath it, {}.", counted(node.span() - 1, "node"),
                        best ? fmt::format("best {}", *best) : "no goal");
  }
  if (node.outcome() > Action::Limit && recording.options().mistake != Mistake::VisitedCell)
    text += " " + savingText(ui, recording, moment);
  if (node.outcome() == Action::Seen) {
    const Rect link =
        rect.cutRight(ui.gui.buttonWidth("First visit"), sizes::kGap).inset(0, (rect.h - sizes::kControl) / 2);
    if (ui.gui.button(link, "First visit",
                      {.tip = "Go to the node that was searched first: " +
                              arrowsOf(pathTo(recording, node.firstSeen()).route())})) {
      ui.later.emplace_back([side, first = node.firstSeen()](Ui& u) { u.workspace.explorer.select(side, first); });
    }
  }
  ui.scene().paragraph(rect, text, {sizes::kText, ui.theme().text});
}

}  // namespace

void drawTreeFooter(Ui& ui, Rect rect, Side side) {
  Workspace& workspace = ui.workspace;
  const Playback& playback = ui.playback();
  const Recording& recording = playback.recording(side);
  const Theme& theme = ui.theme();
  const Moment moment = momentAt(recording, playback.step(side));
  const bool resting = !playback.playing() && !workspace.quiz.pending(playback) && !workspace.explorer.recording();
  const std::optional<Stop> stop = resting && !playback.comparing() ? currentStop(workspace) : std::nullopt;
  const bool atCut = moment.event && isCut(moment.event->action) && moment.event->action != Action::Limit;
  const bool captioned = stop && !stop->caption.empty();
  if (resting && (workspace.explorer.selection() == moment.path || (atCut && !captioned))) {
    drawNodeCard(ui, rect, side, moment);
  } else if (captioned) {
    ui.scene().paragraph(card(ui, rect, theme.push), stop->caption, {sizes::kText, theme.text});
  } else if (moment.step == recording.steps() && moment.step > 0) {
    const bool won =
        moment.best && recording.options().mistake == Mistake::None && recording.ending() == Ending::Finished;
    ui.scene().paragraph(card(ui, rect, won ? theme.goal : theme.prune), verdictOf(recording),
                         {sizes::kTitleText, theme.text, Font::Bold});
  } else if (recording.ending() != Ending::Finished && !workspace.explorer.recording()) {
    ui.scene().paragraph(card(ui, rect, theme.hit),
                         fmt::format("The search is longer than can be recorded. Its first {} are here.",
                                     counted(recording.steps(), "event")),
                         {sizes::kText, theme.text});
  } else {
    drawTreeLegend(ui.scene(), rect.cutBottom(sizes::kControl));
  }
}

}  // namespace curling
