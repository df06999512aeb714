// These commands exist only for a learner's program.
#include "app/ui/commands/table.h"
#include "app/ui/dialogs/dialogs.h"
#include "features/your_code/ui/page_offer.h"
#include "general/platform/files.h"
#include "general/platform/host.h"

namespace curling {
namespace {

using namespace keys;

// A program that came with a lesson runs only after a warning.
std::function<void()> afterConsent(const CommandTargets& ui, void (LearnerRuns::*action)()) {
  const auto act = [&ui, action] {
    try {
      (ui.workspace.learner().*action)();
      ui.panels.recording.pane = Msg::CallsPane;
    } catch (const FileError& error) {
      ui.dialogs.tell(Msg::NotOpened, sentenceOf(error));
    }
  };
  return [&ui, act] {
    LearnerRuns& learner = ui.workspace.learner();
    Gui::leaveField();
    Gui::dropFocus();
    if (!learner.needsConsent()) return act();
    const auto agree = [&learner, act] {
      learner.giveConsent();
      act();
    };
    ui.dialogs.ask(Msg::RunProgramTitle, say(Msg::RunProgramWarning, with<"file">(learner.program().shownName())),
                   {{Msg::RunIt, agree}, {Msg::Cancel}});
  };
}

void askToResetExercise(const CommandTargets& ui) {
  const auto reset = [&ui] { ui.workspace.learner().resetExercise(); };
  ui.dialogs.ask(Msg::ResetExercise, say(Msg::ResetExerciseMeans), {{Msg::Cancel}, {Msg::DiscardEdits, reset}});
}

void addRunning(Commands& commands, const CommandTargets& ui) {
  LearnerRuns& learner = ui.workspace.learner();
  const LiveProgram& live = learner.live();
  const auto hasSource = [&learner] { return !learner.program().source.empty(); };
  commands.beginSection(Msg::ProgramMenu, {Screen::Code, Screen::PresentCode});
  commands.add({Msg::NewProgram, {shifted(alt(SDLK_n))}, [&ui] { ui.files.newDocument(Mode::Code); }});
  commands.continueSectionOn({Screen::Code});
  commands.add({Msg::OpenExample, {shifted(key(SDLK_e))}, [&ui] { ui.dialogs.open(examplesDialog(ui.workspace)); }});
  commands.add({Msg::SaveProgramAs, {shifted(alt(SDLK_f))}, [&ui] { ui.files.saveProgramAs(); }, hasSource});
  // A presentation runs only its exercises.
  const auto canRun = [&ui, &learner, hasSource] {
    return hasSource() && (!ui.workspace.presentation().active() || learner.exercise() != nullptr);
  };
  commands.beginSection(Msg::ProgramMenu, {Screen::Code, Screen::PresentCode}, canRun);
  commands.add({Msg::RunProgram, {ctrl(SDLK_RETURN)}, afterConsent(ui, &LearnerRuns::run)});
  commands.add({Msg::CancelRun,
                {key(SDLK_ESCAPE)},
                [&learner] { learner.stop(); },
                [&live] { return live.working() || !live.problem().empty(); }});
  commands.add(
      {Msg::ResetExercise,
       {shifted(key(SDLK_DELETE))},
       [&ui] { askToResetExercise(ui); },
       [&learner] { return learner.exercise() != nullptr && learner.program() != learner.exercise()->program; }});
  if (!inBrowser()) {
    commands.add({Msg::OpenInPage,
                  {shifted(alt(SDLK_w))},
                  [&ui] { openInPage(ui); },
                  [&learner, canRun] { return canRun() && canOpenInPage(learner.program()); }});
  }
  commands.continueSectionOn({Screen::Code});
  commands.add({Msg::RunAgain, {key(SDLK_r)}, afterConsent(ui, &LearnerRuns::runFileAgain), [&learner] {
                  return learner.isFromFile();
                }});
  commands.add({Msg::RunHere,
                {shifted(key(SDLK_r))},
                [&learner] { learner.runHere(); },
                [&learner] { return learner.canRunHere(); }});
  commands.add({Msg::CheckAsCurling, {key(SDLK_v)}, afterConsent(ui, &LearnerRuns::switchView), [&learner, hasSource] {
                  return hasSource() && learner.exercise() == nullptr;
                }});
}

void addRecordingViews(Commands& commands, const CommandTargets& ui) {
  Explorer& explorer = ui.workspace.explorer();
  commands.beginSection(Msg::ProgramMenu, {Screen::Code, Screen::PresentCode},
                        [&ui] { return ui.workspace.recordingView().has_value(); });
  commands.add({Msg::StepByCall,
                {key(SDLK_j)},
                [&explorer] { explorer.setByCall(!explorer.settings().byCall); },
                {},
                [&explorer] { return explorer.settings().byCall; }});
  addViewSwitch(commands, ui.workspace, Msg::ShowHelpers, key(SDLK_h), &ViewSettings::helpers);
  addViewSwitch(commands, ui.workspace, Msg::ShowRepeats, key(SDLK_e), &ViewSettings::repeats);
}

}  // namespace

void addRunCommands(Commands& commands, const CommandTargets& ui) {
  const auto fault = [&ui] {
    const std::optional<RunView> run = ui.workspace.runView();
    return run && run->replay.fault() ? std::optional(run->replay.fault()->step) : std::nullopt;
  };
  const auto goToFault = [fault](Player& player) { player.seek({Side::Main, fault().value()}); };
  addRunning(commands, ui);
  addRecordingViews(commands, ui);
  commands.add({Msg::GoToFault,
                {key(SDLK_d)},
                [&ui, goToFault] { ui.workspace.explorer().withPlayer(goToFault); },
                [fault] { return fault().has_value(); }});
}

}  // namespace curling
