#include "app/ui/dialogs/dialogs.h"
#include "app/ui/panels/parts.h"

namespace curling {
namespace {

class GoToStepDialog final : public Dialog {
 public:
  GoToStepDialog(Workspace& workspace, Notices& notices)
      : Dialog(Msg::GoToStepTitle, kSize), workspace_(workspace), notices_(notices) {
    const std::optional<SearchViews> views = workspace.views();
    if (views && views->compared && views->compared->trace.horizon() > views->main.trace.horizon())
      side_ = Side::Compared;
  }

 private:
  static constexpr Vec kSize{360, 176};

  bool comparing() const { return workspace_.mode() == Mode::Compare; }
  Vec size(Gui& /*gui*/) const override { return kSize + Vec{0, comparing() ? sizes::kControl + sizes::kGap : 0}; }

  void drawSides(Gui& gui, Rect row) {
    auto chosen = static_cast<std::size_t>(side_);
    refocus_ |= gui.choice(row, std::array{nameOfSide(gui, Side::Main), nameOfSide(gui, Side::Compared)}, chosen,
                           Gui::Width::Whole);
    side_ = static_cast<Side>(chosen);
  }

  void draw(Gui& gui, Rect inside) override {
    if (comparing()) drawSides(gui, inside.cutTop(sizes::kControl, sizes::kGap));
    gui.field(Msg::StepField, inside.cutTop(sizes::kControl, sizes::kSliver), typed_, FieldKind::OneLine,
              std::exchange(refocus_, false) || appearing());
    const Player* const player = workspace_.explorer().player();
    std::optional<Step> last;
    if (player != nullptr && !player->counting(side_) && workspace_.ahead() == TraceView::Ahead::Shown)
      last = player->lastStep(side_);
    std::string advice;
    if (last) {
      advice = say(Msg::StepRange, with<"last">(*last));
    } else if (refused_) {
      advice = say(Msg::NotAStep);
    }
    gui.paragraph({Msg::Problem, advice}, inside, gui.dim().in(refused_ ? gui.theme().prune : gui.theme().dim));
    const std::optional<Msg> pressed = buttons(gui, {Msg::Go, Msg::Cancel});
    if (pressed == Msg::Cancel) close();
    if (pressed != Msg::Go) return;
    const std::optional<Step> step = typedNumber(typed_);
    refused_ = refocus_ = !step || (last && *step > *last);
    if (refused_) return;
    close();
    goToStep(workspace_, notices_, step.value_or(0), side_);
  }

  Workspace& workspace_;
  Notices& notices_;
  Side side_ = Side::Main;
  std::string typed_;
  bool refused_ = false;
  bool refocus_ = false;
};

}  // namespace

std::shared_ptr<Dialog> goToStepDialog(Workspace& workspace, Notices& notices) {
  return std::make_shared<GoToStepDialog>(workspace, notices);
}

void goToStep(Workspace& workspace, Notices& notices, Step step, Side side) {
  const auto reached = [step, side](const Player& player) { return step <= player.lastStep(side); };
  workspace.explorer().whenCounted(reached, [&notices, step, side](Player& player) {
    player.seek({side, step});
    if (player.step(side) != step) notices.show(say(Msg::LastStepInstead, with<"step">(step)));
  });
}

}  // namespace curling
