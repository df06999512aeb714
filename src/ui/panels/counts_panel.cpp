#include <fmt/format.h>

#include "scene/marks.h"
#include "search/words.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

std::string prunesTip(const Counts& counts) {
  std::string tip = "Prunes by reason";
  for (const Action reason : kPrunes) tip += fmt::format("\n{}: {}", nameOf(reason), grouped(counts[reason]));
  return tip;
}

}  // namespace

void drawBestSoFar(Ui& ui, Rect row, Side side) {
  const Answer best = ui.playback().recording(side).bestAt(ui.playback().step(side));
  ui.scene().label(
      row, best ? fmt::format("best {}", *best) : "no goal yet",
      {sizes::kText - 1, best ? ui.theme().goal : ui.theme().dim, best ? Font::Bold : Font::Regular, Align::Right});
}

// One row for each kind; in two columns, without the totals, where there is no room for that.
void drawCounts(Ui& ui, Rect rect, Side side) {
  Scene& scene = ui.scene();
  const Recording& recording = ui.playback().recording(side);
  const Counts counts = recording.countsAt(ui.playback().step(side));
  const int rows = rect.h < 80 ? 3 : 5;
  const TextStyle name{sizes::kSmallText, ui.theme().text};
  const TextStyle number{sizes::kSmallText, ui.theme().text, Font::Regular, Align::Right};
  const TextStyle total{sizes::kSmallText, ui.theme().dim, Font::Regular, Align::Right};
  const float widest = scene.widthOf(std::string(grouped(recording.totals().of(EventKind::Push)).size(), '0'), total);
  const float width = rows == 3 ? (rect.w - sizes::kPadding) / 2 : rect.w;
  const bool totals = rows == 5 && width >= 170 && !ui.workspace.hidesAhead();
  const auto format = (totals ? 2 * widest + 24 : widest) + 64 <= width ? grouped : abbreviated;
  const float totalWidth =
      scene.widthOf("of 0" + format(recording.totals().of(EventKind::Push)), total) + sizes::kSliver;
  for (const EventKind kind : kEventKinds) {
    const int index = static_cast<int>(kind);
    const float height = std::floor(rect.h / toFloat(rows));
    Rect row{index < rows ? rect.x : rect.right() - width, rect.y + height * toFloat(index % rows), width, height};
    if (kind == EventKind::Prune && ui.gui.touch("Prunes", row).hovered) ui.gui.tip(prunesTip(counts));
    drawMark(scene, row.cutLeft(10, sizes::kGap - 2).centre(), 4.5F, kind);
    row.cutLeft(scene.label(row, nameOf(kind), name), 2);
    if (totals) scene.label(row.cutRight(totalWidth), "of " + format(recording.totals().of(kind)), total);
    scene.label(row, format(counts.of(kind)), number);
  }
}

void drawCountsPanel(Ui& ui, Rect rect) {
  const Rect inside = ui.gui.panel(rect, "So far");
  drawBestSoFar(ui, {inside.centre().x, rect.y + sizes::kGap, inside.w / 2, sizes::kRow}, Side::Main);
  drawCounts(ui, inside, Side::Main);
}

}  // namespace curling
