#include "search/words.h"
#include "ui/dialogs/dialogs.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

void change(Ui& ui, Side side, const SearchOptions& options) {
  ui.later.emplace_back([side, options](Ui& u) { u.workspace.setSearch(options, side); });
}

void drawCount(Ui& ui, Rect rect, const SearchCount& count, Step most, bool chosen) {
  const TextStyle style{sizes::kSmallText, ui.theme().text, Font::Regular, Align::Right};
  const Step events = std::min(count.counts.events(), Insights::kCountCap);
  if (count.ending != Ending::Finished) {
    const std::string more = "more than " + abbreviated(Insights::kCountCap);
    rect.cutRight(ui.scene().label(rect, more, style), sizes::kSliver);
    // Open-ended: an outline, which cannot be mistaken for a measured length.
    ui.scene().box(rect.inset(0.5F, (rect.h - sizes::kGap) / 2), {chosen ? ui.theme().push : ui.theme().muted, 1, 3},
                   2.5F);
    return;
  }
  ui.scene().label(rect.cutRight(38, sizes::kSliver), abbreviated(events), style);
  rect = rect.inset(0, (rect.h - sizes::kGap) / 2);
  ui.scene().box(rect.cutLeft(std::max(rect.w * toFloat(events) / toFloat(most), 2.0F)),
                 {chosen ? ui.theme().push : ui.theme().muted}, 2.5F);
}

}  // namespace

void drawStrategyList(Ui& ui, Rect rect, Side side) {
  Workspace& workspace = ui.workspace;
  Scene& scene = ui.scene();
  const SearchOptions options = workspace.search(side);
  // The recording comes first: counting waits for it.
  const bool counting = !workspace.hidesAhead() && !workspace.explorer.recording();
  const std::vector<SearchCount>* const counts =
      counting ? workspace.insights.strategyCounts(workspace.board(), options) : nullptr;
  Step most = 1;
  for (const SearchCount& count : counts != nullptr ? *counts : std::vector<SearchCount>{}) {
    most = std::max(most, count.ending == Ending::Finished ? count.counts.events() : 2 * Insights::kCountCap);
  }
  const float height = std::floor(std::min(rect.h / toFloat(allStrategies().size()), 28.0F));
  const TextStyle title{rect.w < 330 || height < 21 ? sizes::kSmallText : sizes::kText - 0.5F, ui.theme().text};
  const float titleWidth = scene.widthOf(infoOf(Strategy::Ida).title, title) + sizes::kGap;
  for (const StrategyInfo& info : allStrategies()) {
    Rect row = rect.cutTop(height);
    const bool chosen = strategyOf(options) == info.value;
    const SearchCount* const count = counts != nullptr ? &(*counts)[static_cast<int>(info.value)] : nullptr;
    bool hovered = false;
    if (ui.gui.control(info.title, row, hovered)) change(ui, side, withStrategy(options, info.value));
    if (hovered) {
      const bool exact = count != nullptr && count->ending == Ending::Finished;
      ui.gui.tip(std::string(info.meaning) +
                 (exact ? "\n" + counted(count->counts.events(), "event") + " on this board." : ""));
      scene.box(row.inset(-sizes::kSliver, 0), {faded(ui.theme().line, 0.6F)}, sizes::kSliver);
    }
    const Vec radio = row.cutLeft(14, sizes::kGap).centre();
    scene.disc(radio, 6.5F, {chosen ? ui.theme().push : ui.theme().dim, 1.4F});
    if (chosen) scene.disc(radio, 3.5F, {ui.theme().push});
    scene.label(row.cutLeft(titleWidth), info.title, title);
    if (count != nullptr) drawCount(ui, row, *count, most, chosen);
    if (count == nullptr && !workspace.hidesAhead())
      scene.label(row, "counting…", {sizes::kSmallText, ui.theme().dim, Font::Regular, Align::Right});
  }
}

void drawOrderAndLimit(Ui& ui, Rect row, Side side) {
  SearchOptions options = ui.workspace.search(side);
  const TextStyle dim{sizes::kSmallText, ui.theme().dim};
  ui.gui.stepper(row.cutRight(70, sizes::kSliver + 2), "Limit", options.limit, 1, kMaxLimit);
  ui.scene().label(row.cutRight(ui.scene().widthOf("Limit", dim) + 1, sizes::kSliver), "Limit", dim);
  row.cutLeft(ui.scene().label(row, "Order", dim), sizes::kSliver + 2);
  const float width = std::min(row.w / 4 - 3, sizes::kControl + 2);
  const Order order = options.order;
  for (std::size_t at = 0; at < order.size(); ++at) {
    if (!ui.gui.button(row.cutLeft(width, 3), arrowOf(order[at]),
                       {.tip = at == 0 ? "Try this direction last" : "Try this direction earlier"}))
      continue;
    if (at == 0) std::ranges::rotate(options.order, options.order.begin() + 1);
    if (at > 0) std::swap(options.order[at], options.order[at - 1]);
  }
  if (options != ui.workspace.search(side)) change(ui, side, options);
}

void drawStrategyPanel(Ui& ui, Rect rect) {
  Rect heading;
  rect = ui.gui.panel(rect, "", &heading);
  heading = heading.inset(-sizes::kGap, 1);
  for (const bool stops : {false, true}) {
    const std::size_t count = ui.workspace.page().stops.size();
    const std::string label = stops ? (count > 0 ? "Stops (" + std::to_string(count) + ")" : "Stops") : "Strategy";
    const Rect tab = heading.cutLeft(ui.gui.buttonWidth(label) - 6);
    if (ui.gui.button(tab, label, {.flat = true})) ui.showsStops = stops;
    if (ui.showsStops == stops)
      ui.scene().box({tab.x + sizes::kGap, tab.bottom() - 2, tab.w - 2 * sizes::kGap, 2}, {ui.theme().push}, 1);
  }
  if (ui.showsStops) return drawStopList(ui, rect);

  const SearchOptions& options = ui.workspace.search();
  const bool custom = !strategyOf(options) || options.mistake != Mistake::None;
  const std::string more = heading.w > 175 ? "Switches, mistakes…" : "More…";
  if (ui.gui.button(heading.cutRight(ui.gui.buttonWidth(more) - 6), more, {.lit = custom, .flat = true}))
    openSearchSettings(ui, Side::Main);
  drawOrderAndLimit(ui, rect.cutBottom(sizes::kControl, sizes::kSliver), Side::Main);
  if (rect.h >= 16 * toFloat(allStrategies().size())) return drawStrategyList(ui, rect, Side::Main);
  if (ui.gui.button(rect.cutTop(sizes::kControl), titleOf(options) + "…")) openSearchSettings(ui, Side::Main);
}

}  // namespace curling
