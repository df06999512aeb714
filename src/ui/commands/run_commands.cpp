// A learner's program: running it, and what the search's own commands do to its run.
#include "calls/run_words.h"
#include "ui/commands/table.h"
#include "workspace/pace.h"

namespace curling {
namespace {

using namespace keys;

constexpr EnumSet<Screen> kShowingRun{Screen::Code, Screen::PresentCode};

void addRunning(Commands& commands, const CommandTargets& ui) {
  Workspace& workspace = ui.workspace;
  const LiveProgram& program = workspace.program();
  const auto idle = [&program] { return program.isOpen() && !program.working(); };
  commands.beginSection(Msg::SearchMenu, {Screen::Code});
  commands.add(
      {Msg::RunAgain, {key(SDLK_r)}, [&workspace] { workspace.runAgain(); }, [&program] { return program.isOpen(); }});
  commands.add({Msg::RunHere, {shifted(key(SDLK_r))}, [&workspace] { workspace.runHere(); }, idle});
  commands.add({Msg::CancelRun,
                {key(SDLK_ESCAPE)},
                [&workspace] { workspace.cancelRun(); },
                [&program] { return program.working() || !program.problem().empty(); }});
}

void markRunStop(const CommandTargets& ui) {
  ui.workspace.runPlayer().pause();
  const RunView view = ui.workspace.runView().value();
  ui.workspace.addStop(
      ui.workspace.stopHere(view.atFault() ? faultText(view.replay) : sentenceAt(view.replay, view.step)).value());
  ui.panels.runTab = Panels::kRunStopsTab;
  ui.notices.show(say(ui.gui.advice(Msg::StopAdded, Msg::StopAddedByTouch)));
}

}  // namespace

void addRunCommands(Commands& commands, const CommandTargets& ui) {
  RunPlayer& player = ui.workspace.runPlayer();
  const auto hasRun = [&player] { return player.replay() != nullptr; };
  const auto also = [&](Msg name, std::function<void()> run, EnumSet<Screen> screens = kShowingRun) {
    commands.extend(name, screens, std::move(run), hasRun);
  };
  also(Msg::PlayOrPause, [&player] { player.playOrPause(); });
  also(Msg::StepForward, [&player] { player.seek(player.step() + 1); });
  also(Msg::StepBack, [&player] { player.seek(player.step() - 1); });
  also(Msg::FirstStep, [&player] { player.seek(0); });
  also(Msg::LastStep, [&player] { player.seek(player.replay()->steps()); });
  also(Msg::StepOver, [&player] { player.stepOver(Heading::Forward); });
  also(Msg::StepBackOver, [&player] { player.stepOver(Heading::Back); });
  also(Msg::StepOut, [&player] { player.stepOut(Heading::Forward); });
  also(Msg::StepBackOut, [&player] { player.stepOut(Heading::Back); });
  also(Msg::GoToStep, nullptr);
  Explorer& explorer = ui.workspace.explorer();
  Steering& steering = ui.panels.runTree.steering();
  for (const int notches : {1, -1}) {
    also(notches > 0 ? Msg::Faster : Msg::Slower, [&player, &explorer, notches] {
      explorer.setSpeed(
          pace::speedAfter(pace::usefulSpeeds(player.replay()->steps()), explorer.settings().speed, notches));
    });
    also(notches > 0 ? Msg::ZoomTreeIn : Msg::ZoomTreeOut, [&steering, notches] { steering.zoom(toFloat(notches)); });
    also(notches > 0 ? Msg::ZoomTimelineIn : Msg::ZoomTimelineOut,
         [&ui, notches] { ui.panels.runTimeline.zoom(toFloat(notches)); });
  }
  for (const Dir dir : kDirs) also(entryFor(dir, kPanCommands), [&steering, dir] { steering.pan(dir); });
  also(Msg::FollowPath, [&steering] { steering.fit(); });
  also(Msg::CopySentence, [&ui] {
    const RunView view = ui.workspace.runView().value();
    ui.clipboard.copy(inTurn({sentenceAt(view.replay, view.step), view.atFault() ? faultText(view.replay) : ""}),
                      Msg::SentenceCopied);
  });
  also(Msg::CopyCode, [&ui, &player] { ui.clipboard.copy(player.replay()->run().source, Msg::CodeCopied); });
  also(Msg::AddStop, [&ui] { markRunStop(ui); }, {Screen::Code});
  also(Msg::ExportPicture, nullptr);

  commands.beginSection(Msg::SearchMenu, kShowingRun);
  commands.add({Msg::GoToFault,
                {key(SDLK_d)},
                [&player] { player.seek(player.replay()->tellingStep()); },
                [&player] { return player.replay() != nullptr && player.replay()->fault(); }});
  if (ui.workspace.program().possible()) addRunning(commands, ui);
}

}  // namespace curling
