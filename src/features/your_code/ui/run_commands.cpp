// These commands exist only for a learner's program.
#include "app/ui/commands/table.h"

namespace curling {
namespace {

using namespace keys;

void addRunning(Commands& commands, const CommandTargets& ui) {
  Workspace& workspace = ui.workspace;
  const LiveProgram& program = workspace.learner().program();
  const auto idle = [&program] { return program.isOpen() && !program.working(); };
  commands.beginSection(Msg::SearchMenu, {Screen::Code});
  commands.add({Msg::RunAgain,
                {key(SDLK_r)},
                [&workspace] { workspace.learner().runAgain(); },
                [&program] { return program.isOpen(); }});
  commands.add({Msg::RunHere, {shifted(key(SDLK_r))}, [&workspace] { workspace.learner().runHere(); }, idle});
  commands.add({Msg::CancelRun,
                {key(SDLK_ESCAPE)},
                [&workspace] { workspace.learner().cancel(); },
                [&program] { return program.working() || !program.problem().empty(); }});
}

}  // namespace

void addRunCommands(Commands& commands, const CommandTargets& ui) {
  const auto fault = [&ui] {
    const std::optional<RunView> run = ui.workspace.runView();
    return run && run->replay.fault() ? std::optional(run->replay.fault()->step) : std::nullopt;
  };
  const auto goToFault = [fault](Player& player) { player.seek({Side::Main, fault().value()}); };
  commands.beginSection(Msg::SearchMenu, {Screen::Code, Screen::PresentCode});
  commands.add({Msg::GoToFault,
                {key(SDLK_d)},
                [&ui, goToFault] { ui.workspace.explorer().withPlayer(goToFault); },
                [fault] { return fault().has_value(); }});
  if (ui.workspace.learner().program().possible()) addRunning(commands, ui);
}

}  // namespace curling
