#include <fmt/format.h>

#include "solver/solver.h"
#include "ui/actions.h"
#include "ui/commands.h"
#include "ui/panels/panels.h"

namespace curling {

void drawMistakeBanner(Ui& ui, Rect& rect) {
  Workspace& workspace = ui.workspace;
  const SearchOptions options = workspace.search();
  if (options.mistake == Mistake::None) return;
  Rect banner = rect.cutTop(40, sizes::kGap);
  ui.scene().box(banner, {mix(ui.theme().panel, ui.theme().prune, 0.2F)}, sizes::kPanelRadius);
  Rect row = banner.inset(sizes::kGap, (banner.h - sizes::kControl) / 2);
  const auto button = [&](std::string_view label, bool lit, const std::function<void(Ui&)>& action) {
    if (ui.gui.button(row.cutRight(ui.gui.buttonWidth(label), sizes::kSliver), label, {.lit = lit}))
      ui.later.push_back(action);
  };

  const Recording& recording = ui.playback().recording();
  const Insights::Shortest* const right = workspace.insights.shortest(workspace.board(), options.limit);
  const int wrong = recording.bestAt(recording.steps()).value_or(-1);
  const bool known = right != nullptr && recording.ending() == Ending::Finished && !workspace.hidesAhead();
  const bool hidden = known && answerNumber(*right) == wrong;
  button("Turn off", false, [options](Ui& u) { u.workspace.setSearch(withMistake(options, Mistake::None)); });
  if (hidden) button("Open a board that does", true, addExposingBoard);
  button("Where does it go wrong?", !hidden, [options](Ui& u) {
    u.workspace.setSearch(withMistake(options, Mistake::None), Side::Compared);
    showFirstDifference(u);
  });

  std::string text = fmt::format("This search is wrong on purpose: it {}.", infoOf(options.mistake).meaning);
  if (hidden) text += " This board does not expose the mistake.";
  if (known && !hidden) text += fmt::format(" It answers {}; the right answer is {}.", wrong, answerNumber(*right));
  banner.w = row.right() - banner.x;
  ui.scene().paragraph(banner.inset(sizes::kPadding, 2), text, {sizes::kText, ui.theme().text});
}

}  // namespace curling
