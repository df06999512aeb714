#include <fmt/format.h>

#include "scene/marks.h"
#include "search/words.h"
#include "ui/commands.h"
#include "ui/panels/panels.h"
#include "workspace/stops.h"

namespace curling {
namespace {

void drawHeader(Ui& ui, Rect row) {
  const Workspace& workspace = ui.workspace;
  Scene& scene = ui.scene();
  commandButtonRight(ui, row, Id::LeavePresent, "Stop presenting", {.flat = true, .icon = Icon::Close});
  commandButtonRight(ui, row, Id::NextStop, "Next stop", {.flat = true, .icon = Icon::Forward});
  const std::string position =
      fmt::format("Board {} of {}, stop {} of {}", workspace.pageIndex() + 1, workspace.document().pages.size(),
                  workspace.stopIndex.value_or(0) + 1, stopsOf(workspace).size());
  const TextStyle dim{sizes::kSmallText, ui.theme().dim};
  scene.label(row.cutRight(scene.widthOf(position, dim) + 1, sizes::kSliver), position, dim);
  commandButtonRight(ui, row, Id::PreviousStop, "Previous stop", {.flat = true, .icon = Icon::Back});
  if (workspace.inWhatIf())
    commandButtonRight(ui, row, Id::ReturnToStop, "What if?  R returns to the lesson", {.lit = true});
  scene.paragraph(row.inset(sizes::kGap, 0), workspace.pageTitle(),
                  {sizes::kCaptionText - 2, ui.theme().text, Font::Bold});
}

void drawCaption(Ui& ui, Rect rect) {
  Workspace& workspace = ui.workspace;
  const Playback& playback = ui.playback();
  rect = ui.gui.panel(rect, "").inset(sizes::kSliver, 0);
  Rect buttons = rect.inset(0, (rect.h - sizes::kControl) / 2);
  const bool asking = drawReplyButtons(ui, buttons);
  rect.w = buttons.w - sizes::kSliver;
  const std::optional<Stop> stop = currentStop(workspace);
  const TextStyle caption{sizes::kCaptionText, ui.theme().text};
  const Side side = playback.position().side;
  if (stop && !stop->caption.empty() && !asking) return ui.scene().paragraph(rect, stop->caption, caption);
  if (stop && !stop->caption.empty())
    ui.scene().paragraph(rect.cutTop(rect.h * 0.36F), stop->caption, {sizes::kTitleText, ui.theme().dim});
  if (playback.atEnd() && !workspace.explorer.recording() && workspace.quiz.feedback(playback) == nullptr) {
    return ui.scene().paragraph(rect, verdictOf(playback.recording()), caption);
  }
  drawSentence(ui, rect, side, sizes::kCaptionText);
}

void drawTreeSide(Ui& ui, Rect rect) {
  const SearchOptions& options = ui.workspace.search();
  const Playback& playback = ui.playback();
  const bool faulty = options.mistake != Mistake::None;
  Rect heading;
  rect = ui.gui.panel(rect, "", &heading);
  drawBestSoFar(ui, heading.cutRight(76, sizes::kGap), Side::Main);
  const TextStyle dim{sizes::kText - 1, ui.theme().dim};
  const std::string step = "step " + grouped(playback.step()) +
                           (ui.workspace.hidesAhead() ? "" : " of " + grouped(playback.recording().steps()));
  ui.scene().label(heading.cutRight(ui.scene().widthOf(step, dim) + 1, sizes::kGap), step, dim);
  ui.scene().paragraph(
      heading, faulty && heading.w < 300 ? "Wrong on purpose" : (faulty ? "Wrong on purpose: " : "") + titleOf(options),
      {sizes::kText, faulty ? ui.theme().prune : ui.theme().text, Font::Bold});
  drawTreeLegend(ui.scene(), rect.cutBottom(sizes::kRow - 4));
  drawTreeCanvas(ui, rect, Side::Main);
}

}  // namespace

void drawPresentScreen(Ui& ui, Rect rect) {
  drawHeader(ui, rect.cutTop(sizes::kControl, sizes::kGap));
  drawCaption(ui, rect.cutBottom(102, sizes::kGap));
  if (ui.playback().comparing()) return drawCompareColumns(ui, rect);
  const bool code = ui.workspace.view().code;
  const Size size = ui.workspace.board().size();
  const float widening = size.width > 2 * size.height ? 1.35F : 1;
  const Rect board = rect.cutLeft(std::round(rect.w * (code ? 0.28F : 0.38F) * widening), sizes::kGap);
  if (code) drawCodePanel(ui, rect.cutRight(270, sizes::kGap));
  drawTreeSide(ui, rect);
  drawSearchBoard(ui, ui.gui.panel(board, ""), Side::Main);
}

}  // namespace curling
