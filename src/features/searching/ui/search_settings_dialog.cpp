#include "app/ui/dialogs/dialogs.h"
#include "curling/narration/words.h"
#include "features/searching/ui/strategy_panel.h"

namespace curling {
namespace {

class SearchSettingsDialog final : public Dialog {
 public:
  SearchSettingsDialog(Msg title, WorkspaceRef workspace, Side side)
      : Dialog(title, kSize), workspace_(workspace), side_(side) {}

 private:
  static constexpr Vec kSize{830, 360};
  static constexpr float kStrategiesWidth = 360;
  static constexpr float kSwitchesWidth = 160;
  static constexpr float kStackedWidth = 480;
  static constexpr float kStrategiesHeight = 270;
  static constexpr float kBoxesHeight = 196;

  // If the three parts do not fit side by side, the strategies go above the other two, or all three are stacked.
  Vec size(Gui& gui) const override {
    if (!narrow(gui, kSize.x)) return kSize;
    return {kStackedWidth, kFrameHeight + kStrategiesHeight + kBoxesHeight * (narrow(gui, kStackedWidth) ? 2 : 1)};
  }

  void draw(Gui& gui, Rect inside) override {
    const SearchOptions before = workspace_->search(side_);
    SearchOptions options = before;
    const auto part = [&](Rect rect, Msg title) {
      gui.scene().label(rect.cutTop(sizes::kRow), say(title), gui.dim().bold());
      return rect;
    };
    Rect strategies = part(narrow(gui, kSize.x) ? inside.cutTop(kStrategiesHeight, sizes::kGap)
                                                : inside.cutLeft(kStrategiesWidth, 2 * sizes::kPadding),
                           Msg::StrategiesHeading);
    const Rect orderRow = strategies.cutBottom(sizes::kControl, sizes::kGap);
    drawStrategyList(gui, workspace_, strategies, side_);
    drawOrderAndLimit(gui, workspace_, orderRow, side_);

    Rect switches = part(narrow(gui, kStackedWidth) ? inside.cutTop(kBoxesHeight - sizes::kRow)
                                                    : inside.cutLeft(kSwitchesWidth, 2 * sizes::kPadding),
                         Msg::SwitchesHeading);
    for (const SwitchInfo& info : allSwitches()) {
      const bool walks = goesWith(before.walk, info.value);
      const bool allowed = walks && (before.mistake == Mistake::None || goesWithMistakes(info.value));
      const Wording wording = wordingOf(info.value);
      if (gui.checkbox(wording.title, switches.cutTop(sizes::kControl), before.has(info.value), allowed))
        options.switches.toggle(info.value);
      gui.tip(allowed ? wording.meaning : (walks ? Msg::NotWithMistakes : Msg::NotWithQueue));
    }
    Rect mistakes = part(inside, Msg::MistakesHeading);
    for (const MistakeInfo& info : allMistakes()) {
      const bool on = before.mistake == info.value;
      if (gui.checkbox(info.title, mistakes.cutTop(sizes::kControl), on, goesWith(before.walk, info.value)))
        options = withMistake(options, on ? Mistake::None : info.value);
      gui.tip([&] {
        if (!goesWith(before.walk, info.value)) return say(Msg::NotWithQueue);
        return say(Msg::MistakeTip, with<"meaning">(say(info.inOurSearch)), with<"name">(info.name));
      });
    }
    if (options != before)
      workspace_.later([options, side = side_](Workspace& workspace) { workspace.setSearch(options, side); });
    if (buttons(gui, {Msg::Done})) close();
  }

  WorkspaceRef workspace_;
  Side side_;
};

}  // namespace

std::shared_ptr<Dialog> searchSettingsDialog(Msg title, WorkspaceRef workspace, Side side) {
  return std::make_shared<SearchSettingsDialog>(title, workspace, side);
}

}  // namespace curling
