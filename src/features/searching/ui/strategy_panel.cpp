#include "features/searching/ui/strategy_panel.h"

#include "app/ui/dialogs/dialogs.h"
#include "app/ui/panels/parts.h"
#include "app/ui/screen_context.h"
#include "curling/narration/words.h"
#include "features/presenting/ui/stop_list.h"

namespace curling {
namespace {

constexpr float kLowestStrategy = 17;
constexpr float kHighestStrategy = 28;
constexpr Vec kRoomForLargerTitles{380, 21};
constexpr float kRadioRadius = 6.5F;
constexpr float kCountWidth = 38;
constexpr float kPeakWidth = 40;
constexpr float kStrategyNamesHeight = 14;
constexpr float kBarRadius = 2.5F;
constexpr float kLimitWidth = 70;
constexpr float kRoomForTwoRows = 230;

void changeSearch(WorkspaceRef workspace, Side side, const SearchOptions& options) {
  workspace.later([side, options](Workspace& changing) { changing.setSearch(options, side); });
}

void drawEventsBar(Gui& gui, Rect rect, const SearchCount& count, Step most, bool chosen) {
  Scene& scene = gui.scene();
  const TextStyle style = gui.plain(sizes::kSmallText).aligned(Align::Right);
  const Color color = chosen ? gui.theme().push : gui.theme().muted;
  if (count.ending != Ending::Finished) {
    const std::string cap = abbreviated(Insights::kCountCap);
    const std::string more = say(Msg::MoreThan, with<"number">(cap));
    const std::string text = scene.widthOf(more, style) <= rect.w ? more : cap + "+";
    scene.text({rect.right(), rect.centre().y}, text, style);
    rect.cutRight(scene.widthOf(text, style), sizes::kSliver);
    // An unfinished count is drawn as an outline, which cannot be mistaken for a measured length.
    return scene.box(rect.middle(sizes::kGap).inset(0.5F, 0), {color, 1, 3}, kBarRadius);
  }
  scene.text({rect.right(), rect.centre().y}, abbreviated(count.counts.events()), style);
  rect.cutRight(kCountWidth, sizes::kSliver);
  scene.box(
      rect.middle(sizes::kGap).cutLeft(std::max(rect.w * toFloat(count.counts.events()) / toFloat(most), sizes::kHair)),
      {color}, kBarRadius);
}

}  // namespace

void drawStrategyList(Gui& gui, WorkspaceRef workspace, Rect rect, Side side) {
  Scene& scene = gui.scene();
  const SearchOptions options = workspace->search(side);
  const Insight<std::vector<SearchCount>> counts = workspace->insights().strategyCounts(workspace->board(), options);
  Step most = 1;
  if (counts.value != nullptr) {
    for (const SearchCount& count : *counts.value)
      most = std::max(most, count.ending == Ending::Finished ? count.counts.events() : 2 * Insights::kCountCap);
  }

  rect = rect.inset(-sizes::kSliver, 0);
  Rect names = rect.cutTop(kStrategyNamesHeight);
  const std::span<const StrategyInfo> strategies = allStrategies();
  ListLayout layout{strategies.size(),
                    std::floor(std::clamp(rect.h / toFloat(strategies.size()),
                                          gui.byTouch() ? kHighestStrategy : kLowestStrategy, kHighestStrategy))};
  if (const std::optional<Strategy> strategy = strategyOf(options))
    layout.current = static_cast<std::size_t>(*strategy);
  const bool roomy = rect.w >= kRoomForLargerTitles.x && layout.rowHeight >= kRoomForLargerTitles.y;
  const TextStyle title = gui.plain(roomy ? sizes::kText - 0.5F : sizes::kSmallText);
  float titleWidth = 0;
  for (const StrategyInfo& info : strategies)
    titleWidth = std::max(titleWidth, scene.widthOf(say(wordingOf(info.value).title), title) + sizes::kGap);

  names.cutRight(sizes::kSliver + (layout.rowHeight * toFloat(layout.count) > rect.h ? Gui::kScrollbar : 0));
  for (const auto& [name, tip] :
       {std::pair{Msg::PeakColumn, Msg::PeakColumnTip}, {Msg::EventsColumn, Msg::EventsColumnTip}}) {
    const TextStyle style = gui.dim(sizes::kTinyText).aligned(Align::Right);
    const Rect column = names.cutRight(std::max(kPeakWidth, scene.widthOf(say(name), style) + 1));
    scene.label(column, say(name), style);
    gui.hotspot({name, say(tip)}, column);
    gui.tip(tip);
  }
  gui.list(Msg::StrategyTab, rect, layout, [&](std::size_t index, Rect row) {
    const Strategy strategy = strategies[index].value;
    const Wording wording = wordingOf(strategy);
    const bool chosen = layout.current == index;
    const SearchOptions changed = withStrategy(options, strategy);
    const bool allowed = !clashIn(changed);
    const SearchCount* const count = counts.value != nullptr && allowed ? &(*counts.value)[index] : nullptr;
    if (isChosen(gui.row(say(wording.title), row,
                         {.selected = chosen, .enabled = allowed, .marked = false, .role = Role::Radio})))
      changeSearch(workspace, side, changed);
    gui.tip([&] {
      if (!allowed) return say(Msg::StrategyNotWithMistake);
      if (count == nullptr || count->ending != Ending::Finished) return say(wording.meaning);
      return say(wording.meaning) + "\n" +
             inTurn({say(Msg::EventsOnBoard, with<"count">(count->counts.events())),
                     peakText(optionsOf(strategy), count->peak)});
    });
    row = row.inset(sizes::kSliver, 0);
    const Vec radio = row.cutLeft(2 * kRadioRadius + 1, sizes::kGap).centre();
    scene.disc(radio, kRadioRadius, {chosen ? gui.theme().push : (allowed ? gui.theme().dim : gui.theme().line), 1.4F});
    if (chosen) scene.disc(radio, kRadioRadius - 3, {gui.theme().push});
    scene.label(row.cutLeft(titleWidth), say(wording.title), allowed ? title : title.in(gui.theme().muted));
    if (!allowed) return;
    if (count != nullptr) {
      const bool exact = count->ending == Ending::Finished;
      scene.text({row.cutRight(kPeakWidth).right(), row.centre().y}, abbreviated(count->peak) + (exact ? "" : "+"),
                 gui.dim(exact ? sizes::kSmallText : sizes::kTinyText).aligned(Align::Right));
      drawEventsBar(gui, row, *count, most, chosen);
    }
    if (count == nullptr && !counts.hidden) scene.label(row, say(Msg::Counting), gui.dim().aligned(Align::Right));
  });
}

void drawOrderAndLimit(Gui& gui, WorkspaceRef workspace, Rect rect, Side side) {
  constexpr float kBetweenDirections = 3;
  constexpr float kAfterLabel = 6;
  Scene& scene = gui.scene();
  SearchOptions options = workspace->search(side);
  const std::string limit = say(Msg::LimitLabel);
  Rect row = rect.cutTop(sizes::kControl, sizes::kSliver);
  Rect stepper;
  if (rect.h > 0) {
    const float labels = std::max(scene.widthOf(limit, gui.dim()), scene.widthOf(say(Msg::OrderLabel), gui.dim())) + 1;
    scene.label(row.cutLeft(labels, kAfterLabel), say(Msg::OrderLabel), gui.dim());
    scene.label(rect.cutLeft(labels, kAfterLabel), limit, gui.dim());
    stepper = rect.cutLeft(4 * (sizes::kControl + sizes::kHair + kBetweenDirections) - kBetweenDirections);
  } else {
    stepper = row.cutRight(kLimitWidth, kAfterLabel);
    scene.label(row.cutRight(scene.widthOf(limit, gui.dim()) + 1, sizes::kSliver), limit, gui.dim());
    row.cutLeft(scene.label(row, say(Msg::OrderLabel), gui.dim()), kAfterLabel);
  }
  const Order order = options.order;
  const float width = std::min(row.w / toFloat(order.size()) - kBetweenDirections, sizes::kControl + sizes::kHair);
  for (std::size_t at = 0; at < order.size(); ++at) {
    gui.scoped(at, [&] {
      const bool pressed = gui.button({Msg::OrderLabel, arrowOf(order[at])}, row.cutLeft(width, kBetweenDirections));
      gui.tip(at == 0 ? Msg::TryLast : Msg::TryEarlier);
      if (pressed && at == 0) std::ranges::rotate(options.order, options.order.begin() + 1);
      if (pressed && at > 0) std::swap(options.order[at], options.order[at - 1]);
    });
  }
  gui.stepper(Msg::LimitLabel, stepper, options.limit, {1, kMaxLimit});
  if (options != workspace->search(side)) changeSearch(workspace, side, options);
}

void StrategyPanel::showStops() {
  documents_.changed(workspace_->documentsOpened());
  tab_ = StopsTab;
}

void StrategyPanel::openSettings(Side side) {
  dialogs_.open(searchSettingsDialog(workspace_->viewSettings().compare ? nameOfSide(gui_, side) : Msg::TheSearch,
                                     workspace_, side));
}

void StrategyPanel::draw(Rect rect) {
  const auto stops = std::ssize(workspace_->entry().stops);
  if (documents_.changed(workspace_->documentsOpened())) tab_ = stops > 0 ? StopsTab : StrategyTab;
  Rect heading;
  rect = gui_.panel(rect, "", &heading);
  heading = heading.inset(-sizes::kGap, 0);
  gui_.tabs(heading, std::to_array<Label>({Msg::StrategyTab, stopsTabLabel(workspace_)}), tab_);
  if (tab_ == StopsTab) return drawStopList(gui_, workspace_, commands_, rect);

  const SearchOptions& options = workspace_->search();
  std::string more = say(Msg::SwitchesButton);
  if (gui_.buttonWidth(more) > heading.w) more = say(Msg::MoreButton);
  commands_.buttonsRight(
      heading,
      {{Msg::EditSearch, more, {.lit = !strategyOf(options) || options.mistake != Mistake::None, .flat = true}}});
  const bool twoRows = gui_.byTouch() && rect.h >= kRoomForTwoRows;
  const Rect orderRow =
      rect.cutBottom(sizes::kControl + (twoRows ? sizes::kControl + sizes::kSliver : 0), sizes::kSliver);
  drawStrategyList(gui_, workspace_, rect, Side::Main);
  drawOrderAndLimit(gui_, workspace_, orderRow, Side::Main);
}

void drawStrategyChoice(ScreenContext& screen, Rect row) {
  Gui& gui = screen.gui;
  const SearchOptions& options = screen.workspace->search();
  const std::optional<Strategy> current = strategyOf(options);
  const std::string title = say(current ? wordingOf(*current).title : Msg::OwnStrategy);
  const float width = gui.dropDownWidth(title);
  const std::string label = say(Msg::StrategyTab);
  if (gui.scene().widthOf(label, gui.dim()) + sizes::kGap + width <= row.w)
    row.cutLeft(gui.scene().label(row, label, gui.dim()), sizes::kGap);
  gui.dropDown({Msg::StrategyChoice, title}, row.cutLeft(width), [&] {
    for (const StrategyInfo& info : allStrategies()) {
      const SearchOptions changed = withStrategy(options, info.value);
      const Wording wording = wordingOf(info.value);
      if (gui.menuItem(wording.title, "", current == info.value, !clashIn(changed)))
        changeSearch(screen.workspace, Side::Main, changed);
      gui.tip(wording.meaning);
    }
    Gui::menuSeparator();
    screen.commands.menuItem(Msg::EditSearch);
  });
}

Panel strategyPanel(ScreenContext& screen) {
  return {Msg::SearchPane, {258, 0}, [&screen](Rect rect) { screen.panels.strategy.draw(rect); }};
}

}  // namespace curling
