#include "ui/dialogs/dialogs.h"

namespace curling {
namespace {

class GoToStepDialog final : public Dialog {
 public:
  GoToStepDialog(Workspace& workspace, Notices& notices)
      : Dialog(Msg::GoToStepTitle, kSize), workspace_(workspace), notices_(notices) {}

 private:
  static constexpr Vec kSize{360, 176};

  void draw(Gui& gui, Rect inside) override {
    gui.field(Msg::StepField, inside.cutTop(sizes::kControl, sizes::kSliver), typed_, FieldKind::OneLine,
              std::exchange(refocus_, false) || appearing());
    const std::optional<SearchViews> views = workspace_.views();
    const std::optional<RunView> run = workspace_.runView();
    std::optional<Step> last;
    if (run && !run->hidesAhead) last = run->replay.steps();
    if (!run && views && views->main.trace.whole() != nullptr && !views->main.trace.counting())
      last = views->main.trace.whole()->steps;
    const std::string advice = last ? say(Msg::StepRange, with<"last">(*last)) : (refused_ ? say(Msg::NotAStep) : "");
    gui.paragraph({Msg::Problem, advice}, inside, gui.dim().in(refused_ ? gui.theme().prune : gui.theme().dim));
    const std::optional<Msg> pressed = buttons(gui, {Msg::Go, Msg::Cancel});
    if (pressed == Msg::Cancel) close();
    if (pressed != Msg::Go) return;
    const std::optional<Step> step = typedNumber(typed_);
    refused_ = refocus_ = !step || (last && *step > *last);
    if (refused_) return;
    close();
    goToStep(workspace_, notices_, step.value_or(0));
  }

  Workspace& workspace_;
  Notices& notices_;
  std::string typed_;
  bool refused_ = false;
  bool refocus_ = false;
};

}  // namespace

std::shared_ptr<Dialog> goToStepDialog(Workspace& workspace, Notices& notices) {
  return std::make_shared<GoToStepDialog>(workspace, notices);
}

void goToStep(Workspace& workspace, Notices& notices, Step step) {
  if (const std::optional<RunView> run = workspace.runView()) {
    if (step > run->replay.steps()) notices.show(say(Msg::LastStepInstead, with<"step">(step)));
    return workspace.runPlayer().seek(step);
  }
  const auto reached = [step](const Playback& playback) { return step <= playback.trace().steps(); };
  workspace.explorer().whenCounted(reached, [&notices, step](Playback& playback) {
    playback.seek({Side::Main, step});
    if (playback.step() != step) notices.show(say(Msg::LastStepInstead, with<"step">(step)));
  });
}

}  // namespace curling
