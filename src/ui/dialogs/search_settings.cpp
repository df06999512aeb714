#include "ui/dialogs/dialogs.h"
#include "ui/panels/strategy_panel.h"
#include "words/words.h"

namespace curling {
namespace {

Msg titleFor(WorkspaceRef workspace, Side side) {
  if (!workspace->viewSettings().compare) return Msg::TheSearch;
  return side == Side::Main ? Msg::TheLeftSearch : Msg::TheRightSearch;
}

class SearchSettingsDialog final : public Dialog {
 public:
  SearchSettingsDialog(WorkspaceRef workspace, Side side)
      : Dialog(titleFor(workspace, side), kSize), workspace_(workspace), side_(side) {}

 private:
  static constexpr Vec kSize{800, 340};
  static constexpr float kStrategiesWidth = 330;
  static constexpr float kSwitchesWidth = 160;

  void draw(Gui& gui, Rect inside) override {
    const SearchOptions before = workspace_->search(side_);
    SearchOptions options = before;
    const auto column = [&](float width, Msg title) {
      Rect rect = inside.cutLeft(width, 2 * sizes::kPadding);
      gui.scene().label(rect.cutTop(sizes::kRow), say(title), gui.dim().bold());
      return rect;
    };
    Rect strategies = column(kStrategiesWidth, Msg::StrategiesHeading);
    const Rect orderRow = strategies.cutBottom(sizes::kControl, sizes::kGap);
    drawStrategyList(gui, workspace_, strategies, side_);
    drawOrderAndLimit(gui, workspace_, orderRow, side_);

    Rect switches = column(kSwitchesWidth, Msg::SwitchesHeading);
    for (const SwitchInfo& info : allSwitches()) {
      const bool allowed = before.mistake == Mistake::None || goesWithMistakes(info.value);
      const Wording wording = wordingOf(info.value);
      if (gui.checkbox(wording.title, switches.cutTop(sizes::kControl), before.has(info.value), allowed))
        options.switches.toggle(info.value);
      gui.tip(allowed ? wording.meaning : Msg::NotWithMistakes);
    }
    Rect mistakes = column(inside.w, Msg::MistakesHeading);
    for (const MistakeInfo& info : allMistakes()) {
      const bool on = before.mistake == info.value;
      const MistakeWording wording = wordingOf(info.value);
      if (gui.checkbox(wording.title, mistakes.cutTop(sizes::kControl), on))
        options = withMistake(options, on ? Mistake::None : info.value);
      gui.tip([&] { return say(Msg::MistakeTip, with<"meaning">(say(wording.inOurSearch)), with<"name">(info.name)); });
    }
    if (options != before)
      workspace_.later([options, side = side_](Workspace& workspace) { workspace.setSearch(options, side); });
    if (buttons(gui, {Msg::Done})) close();
  }

  WorkspaceRef workspace_;
  Side side_;
};

}  // namespace

std::shared_ptr<Dialog> searchSettingsDialog(WorkspaceRef workspace, Side side) {
  return std::make_shared<SearchSettingsDialog>(workspace, side);
}

}  // namespace curling
