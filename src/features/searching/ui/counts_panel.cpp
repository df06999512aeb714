#include "features/searching/ui/counts_panel.h"

#include "app/ui/panels/parts.h"
#include "app/ui/screen_context.h"
#include "curling/narration/words.h"
#include "curling/scene/marks.h"

namespace curling {
namespace {

constexpr float kRoomForOneColumn = 84;
constexpr float kHighestCounts = 200;
constexpr float kRoomForTotals = 170;
constexpr float kNameWidth = 80;  // This includes the mark beside the name.
constexpr float kMarkRadius = 4.5F;

Step countOf(const Counts& counts, Action kind) {
  Step sum = 0;
  for (const Action action : kActions) sum += shownKindOf(action) == kind ? counts[action] : 0;
  return sum;
}

std::string reasonsTip(const Counts& counts, Action kind) {
  std::string tip = say(Msg::PrunesByReason);
  for (const Action reason : kPrunes) {
    if (shownKindOf(reason) == kind)
      tip += "\n" + say(Msg::PrunesOfReason, with<"reason">(reasonWordOf(reason)), with<"number">(counts[reason]));
  }
  return tip;
}

void drawCountsPanel(Gui& gui, Rect rect, const SearchView* view) {
  Rect heading;
  Rect inside = gui.panel(rect, say(Msg::SoFar), &heading);
  if (view == nullptr) return;
  inside = {inside.x, inside.y - sizes::kSliver, inside.w, std::min(inside.h + sizes::kSliver, kHighestCounts)};
  drawBestSoFar(gui, heading, view->trace);
  drawCounts(gui, inside, view->trace);
}

}  // namespace

void drawCounts(Gui& gui, Rect rect, const TraceView& trace) {
  Scene& scene = gui.scene();
  const Counts counts = trace.counts();
  const int rows = rect.h < kRoomForOneColumn ? 3 : static_cast<int>(kShownKinds.size());
  const bool oneColumn = rows == kShownKinds.size();
  const float width = oneColumn ? rect.w : (rect.w - sizes::kPadding) / 2;
  const float height = std::floor(rect.h / toFloat(rows));
  const WholeSearch* const whole = oneColumn && width >= kRoomForTotals ? trace.whole() : nullptr;

  const TextStyle number = gui.plain(sizes::kSmallText).aligned(Align::Right);
  const TextStyle total = gui.dim().aligned(Align::Right);
  const Step most = (trace.whole() != nullptr ? trace.whole()->totals : counts).of(EventKind::Push);
  const float widest = scene.widthOf(std::string(grouped(most).size(), '0'), total);
  const auto write =
      (whole != nullptr ? 2 * widest + sizes::kRow : widest) + kNameWidth <= width ? grouped : abbreviated;
  const float totalWidth = scene.widthOf(say(Msg::OfTotal, with<"total">("0" + write(most))), total) + sizes::kSliver;
  for (int index = 0; const Action kind : kShownKinds) {
    Rect row{index < rows ? rect.x : rect.right() - width, rect.y + height * toFloat(index % rows), width, height};
    ++index;
    if (kindOf(kind) == EventKind::Prune) {
      gui.scoped(nameOf(kind), [&] { gui.hotspot({Msg::PrunesByReason, reasonsTip(counts, kind)}, row); });
      gui.tip([&] { return reasonsTip(counts, kind); });
    }
    drawMark(scene, row.cutLeft(2 * kMarkRadius + 1, sizes::kGap - sizes::kHair).centre(), kMarkRadius, kind,
             colorOf(gui.theme(), kind));
    if (whole != nullptr)
      scene.label(row.cutRight(totalWidth),
                  say(Msg::OfTotal, with<"total">(totalText(trace, write(countOf(whole->totals, kind))))), total);
    row.cutRight(scene.label(row, write(countOf(counts, kind)), number), sizes::kHair);
    // In a narrow column the name is written smaller, so that both it and the number stay whole.
    const std::string name = shownKindWordOf(kind);
    const float fitting = std::min(1.0F, (row.w - 1) / scene.widthOf(name, gui.plain(sizes::kSmallText)));
    scene.label(row, name, gui.plain(sizes::kSmallText * std::max(fitting, 0.8F)));
  }
}

Panel countsPanel(ScreenContext& screen) {
  return {Msg::CountsPane, {258, 0}, [&screen](Rect rect) { drawCountsPanel(screen.gui, rect, screen.view()); }};
}

}  // namespace curling
