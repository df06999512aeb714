#include <fmt/format.h>

#include "search/words.h"
#include "ui/commands.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

void drawColumnHeading(Ui& ui, Rect row, Side side) {
  const SearchOptions& options = ui.workspace.search(side);
  const Playback& playback = ui.playback();
  const bool faulty = options.mistake != Mistake::None;
  const bool ordersDiffer = ui.workspace.search(Side::Main).order != ui.workspace.search(Side::Compared).order;
  const std::string title =
      (faulty ? "Wrong: " : "") + titleOf(options) + (ordersDiffer ? " " + arrowsOf(options.order) : "");
  drawBestSoFar(ui, row.cutRight(76, sizes::kGap), side);
  if (ui.workspace.presenting()) {
    row.cutLeft(
        ui.scene().label(row, title, {sizes::kTitleText, faulty ? ui.theme().prune : ui.theme().text, Font::Bold}),
        sizes::kPadding);
  } else if (ui.gui.button(row.cutLeft(std::min(ui.gui.buttonWidth(title + "…"), row.w * 0.65F), sizes::kGap),
                           title + "…",
                           {.tip = fmt::format("Order {}, limit {}. Click to change this side's search.",
                                               arrowsOf(options.order), options.limit)})) {
    openSearchSettings(ui, side);
  }
  const auto format = row.w < 190 ? abbreviated : grouped;
  const std::string total = ui.workspace.hidesAhead() ? "" : " of " + format(playback.recording(side).steps());
  ui.scene().label(row, "step " + format(playback.step(side)) + total, {sizes::kText - 1, ui.theme().text});
}

void drawColumn(Ui& ui, Rect rect, Side side) {
  Rect heading;
  rect = ui.gui.panel(rect, "", &heading);
  drawColumnHeading(ui, heading, side);
  const bool presenting = ui.workspace.presenting();
  if (!presenting) drawSentence(ui, rect.cutBottom(40, 2), side, sizes::kText);
  Rect left = rect.cutLeft(std::round(rect.w * 0.36F), sizes::kSliver);
  if (!presenting) drawTreeFooter(ui, rect.cutBottom(36), side);
  drawTreeCanvas(ui, rect, side);
  const Rect counts = left.cutBottom(left.h > 200 ? 100 : 85, sizes::kGap);
  drawSearchBoard(ui, left, side);
  drawCounts(ui, counts.inset(sizes::kSliver, 0), side);
}

}  // namespace

void drawCompareColumns(Ui& ui, Rect rect) {
  if (!ui.workspace.presenting()) {
    Rect row = rect.cutTop(sizes::kControl, sizes::kGap);
    drawTreeButtons(ui, row);
    row.cutRight(sizes::kPadding);
    commandButtonRight(ui, row, Id::AddStop, "Add stop");
    commandButtonRight(ui, row, Id::FirstDifference, "First difference");
    drawBoardHeading(ui, row.inset(sizes::kGap, 0).cutLeft(420));
  }
  drawColumn(ui, rect.cutLeft(std::round((rect.w - sizes::kGap) / 2), sizes::kGap), Side::Main);
  drawColumn(ui, rect, Side::Compared);
}

}  // namespace curling
