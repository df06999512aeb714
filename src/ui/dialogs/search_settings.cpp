#include <fmt/format.h>

#include "ui/dialogs/dialogs.h"
#include "ui/panels/panels.h"

namespace curling {

void openSearchSettings(Ui& ui, Side side) {
  ui.open([side](Ui& u) {
    const SearchOptions before = u.workspace.search(side);
    SearchOptions options = before;
    Rect inside = dialogFrame(
        u, !u.playback().comparing() ? "The search" : (side == Side::Main ? "The left search" : "The right search"),
        {800, 340});
    const bool done = dialogButtons(u, inside, {"Done"}).has_value();
    const auto column = [&](float width, std::string_view title) {
      Rect rect = inside.cutLeft(width, 2 * sizes::kPadding);
      u.scene().label(rect.cutTop(sizes::kRow), title, {sizes::kSmallText, u.theme().dim, Font::Bold});
      return rect;
    };
    Rect strategies = column(330, "Strategy, with its events on this board");
    drawOrderAndLimit(u, strategies.cutBottom(sizes::kControl, sizes::kGap), side);
    drawStrategyList(u, strategies, side);

    Rect switches = column(160, "Switches");
    for (const SwitchInfo& info : allSwitches()) {
      const bool allowed = before.mistake == Mistake::None || goesWithMistakes(info.value);
      const ButtonStyle style{.enabled = allowed,
                              .tip = allowed ? std::string(info.meaning) : "This does not go with a mistake."};
      if (u.gui.checkbox(switches.cutTop(sizes::kControl), info.title, before.has(info.value), style))
        options.switches.toggle(info.value);
    }
    Rect mistakes = column(inside.w, "A learner's mistake");
    for (const MistakeInfo& info : allMistakes()) {
      const bool on = before.mistake == info.value;
      if (u.gui.checkbox(mistakes.cutTop(sizes::kControl), info.title, on,
                         {.tip = fmt::format("{}: the search {}.", info.name, info.meaning)})) {
        options = withMistake(options, on ? Mistake::None : info.value);
      }
    }
    if (options != before)
      u.later.emplace_back([options, side](Ui& later) { later.workspace.setSearch(options, side); });
    if (done) u.close();
  });
}

}  // namespace curling
