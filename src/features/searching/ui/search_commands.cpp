// This file has the commands of the Search menu. A command that needs the search waits while it is being recorded.
#include "app/model/pace.h"
#include "app/ui/commands/table.h"
#include "app/ui/dialogs/dialogs.h"

namespace curling {
namespace {

using namespace keys;

std::function<void()> withPlayer(const CommandTargets& ui, const std::function<void(Player&)>& action) {
  return [&ui, action] { ui.workspace.explorer().withPlayer(action); };
}

void playOrPause(const CommandTargets& ui, Player& player) {
  if (player.playing()) return player.pause();
  if (ui.workspace.explorer().prompt()) return ui.notices.show(say(Msg::AnswerFirst));
  ui.workspace.explorer().playOn();
}

// If a search was halted, the event may come after the part that was recorded.
void sayNotFound(const CommandTargets& ui, Heading heading, Msg none) {
  if (ui.workspace.mode() == Mode::Code) return ui.notices.show(say(none));
  const SearchPlayer& player = *ui.workspace.explorer().searchPlayer();
  const bool halted = std::ranges::any_of(
      player.sides(), [&](Side side) { return player.trace(side).whole().ending != Ending::Finished; });
  ui.notices.show(halted && heading == Heading::Forward ? say(Msg::NoneRecorded) : say(none));
}

// Everything behind the current step has been counted, so a move back never waits.
void search(const CommandTargets& ui, Heading heading, const std::function<bool(Player&)>& move,
            std::optional<Msg> none) {
  const auto ifNone = [&ui, heading, none] {
    if (none) sayNotFound(ui, heading, *none);
  };
  if (heading == Heading::Forward) return ui.workspace.explorer().lookAhead(move, ifNone);
  ui.workspace.explorer().withPlayer([move, ifNone](Player& player) {
    if (!move(player)) ifNone();
  });
}

void goToEnd(const CommandTargets& ui) {
  ui.workspace.explorer().whenCounted([](const Player& player) { return player.isCountedUpTo({Place::end()}); },
                                      &Player::seekEnd);
}

void sayWhyNoDifference(const CommandTargets& ui, const Agreement& agreement) {
  ui.notices.show(agreement.then == Agreement::Then::BothEnd ? say(Msg::SameSearches)
                                                             : say(Msg::SameSoFar, with<"count">(agreement.events)));
}

void addSteps(Commands& commands, const CommandTargets& ui) {
  const auto stepping = [&ui](Heading heading) {
    return withPlayer(ui, [&ui, heading](Player& player) {
      Explorer& explorer = ui.workspace.explorer();
      explorer.deselect();
      // A step forward must not pass a question by, so it shows the answer, and then any question that follows.
      if (heading == Heading::Forward && explorer.prompt()) return explorer.answer(std::nullopt);
      if (heading == Heading::Forward && explorer.dismissFeedback()) return;
      player.stepOnce(heading);
    });
  };
  const auto changingSpeed = [&ui](int notches) {
    return withPlayer(ui, [&ui, notches](Player& player) {
      Explorer& explorer = ui.workspace.explorer();
      explorer.setSpeed(pace::speedAfter(player.usefulSpeeds(), explorer.settings().speed(), notches));
    });
  };
  commands.beginSection(Msg::SearchMenu, kPlaying, canStep(ui));
  commands.add(
      {Msg::PlayOrPause, {key(SDLK_SPACE)}, withPlayer(ui, [&ui](Player& player) { playOrPause(ui, player); })});
  commands.add({Msg::StepForward, {key(SDLK_RIGHT), key(SDLK_PERIOD)}, stepping(Heading::Forward)});
  commands.add({Msg::StepBack, {key(SDLK_LEFT), key(SDLK_COMMA)}, stepping(Heading::Back)});
  commands.add({Msg::FirstStep, {key(SDLK_HOME)}, withPlayer(ui, [](Player& player) { player.seek({}); })});
  commands.add({Msg::LastStep, {key(SDLK_END)}, [&ui] { goToEnd(ui); }});
  commands.add({Msg::GoToStep, {ctrl(SDLK_g)}, [&ui] { ui.dialogs.open(goToStepDialog(ui.workspace, ui.notices)); }});
  commands.add({Msg::Faster, {key(SDLK_EQUALS)}, changingSpeed(1)});
  commands.add({Msg::Slower, {key(SDLK_MINUS)}, changingSpeed(-1)});
}

void addMoves(Commands& commands, const CommandTargets& ui) {
  struct Way {
    Msg name;
    std::optional<Msg> none;
  };
  const auto addMove = [&](int code, Move move, Way forward, Way back) {
    for (const auto& [way, heading] : {std::pair{forward, Heading::Forward}, {back, Heading::Back}}) {
      commands.add(
          {way.name, {heading == Heading::Forward ? key(code) : shifted(key(code))}, [&ui, move, way, heading] {
             search(ui, heading, [=](Player& player) { return player.move(move, heading); }, way.none);
           }});
    }
  };
  commands.beginSection(Msg::SearchMenu, kSearching);
  addMove(SDLK_b, Move::Backtrack, {Msg::NextBacktrack, Msg::NoLaterBacktrack},
          {Msg::PreviousBacktrack, Msg::NoEarlierBacktrack});
  commands.continueSectionOn(kPlaying, canStep(ui));
  addMove(SDLK_o, Move::Over, {Msg::StepOver}, {Msg::StepBackOver});
  addMove(SDLK_u, Move::Out, {Msg::StepOut}, {Msg::StepBackOut});
  commands.continueSectionOn(kSearching);
  addMove(SDLK_g, Move::Goal, {Msg::NextGoal, Msg::NoLaterGoal}, {Msg::PreviousGoal, Msg::NoEarlierGoal});
  addMove(SDLK_n, Move::BetterGoal, {Msg::NextBetterGoal, Msg::NoLaterBetterGoal},
          {Msg::PreviousBetterGoal, Msg::NoEarlierBetterGoal});
}

void runToBreakpoint(const CommandTargets& ui, Heading heading) {
  Explorer& explorer = ui.workspace.explorer();
  const bool inProgram = ui.workspace.mode() == Mode::Code;
  if (inProgram && explorer.settings().lineBreakpoints.empty()) return ui.notices.show(say(Msg::NoLineBreakpoint));
  if (!inProgram && explorer.settings().breakpoints.empty()) return ui.dialogs.open(breakpointsDialog(ui.workspace));
  search(ui, heading, [heading](Player& player) { return player.runToBreakpoint(heading); }, Msg::NoBreakpointReached);
}

void showFirstDifference(const CommandTargets& ui) {
  ui.workspace.setMode(Mode::Compare);
  Explorer& explorer = ui.workspace.explorer();
  explorer.lookAhead([](Player& player) { return dynamic_cast<SearchPlayer&>(player).seekFirstDifference(); },
                     [&] { sayWhyNoDifference(ui, explorer.searchPlayer()->searches().agreement); });
}

}  // namespace

void addSearchCommands(Commands& commands, const CommandTargets& ui) {
  addSteps(commands, ui);
  addMoves(commands, ui);
  commands.beginSection(Msg::SearchMenu, kPlaying, showsSearchOrRecording(ui));
  commands.add({Msg::NextBreakpoint, {key(SDLK_k)}, [&ui] { runToBreakpoint(ui, Heading::Forward); }});
  commands.add({Msg::PreviousBreakpoint, {shifted(key(SDLK_k))}, [&ui] { runToBreakpoint(ui, Heading::Back); }});
  commands.continueSectionOn(kSearching);
  commands.add({Msg::EditBreakpoints, {key(SDLK_F9)}, [&ui] { ui.dialogs.open(breakpointsDialog(ui.workspace)); }});
  commands.beginSection(Msg::SearchMenu, kSearching);
  commands.add({Msg::EditSearch, {key(SDLK_t)}, [&ui] { ui.panels.strategy.openSettings(Side::Main); }});
  commands.add({Msg::FirstDifference, {key(SDLK_d)}, [&ui] { showFirstDifference(ui); }});
}

}  // namespace curling
