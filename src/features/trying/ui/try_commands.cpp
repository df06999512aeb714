// This file has the commands for throwing the stone by hand.
#include "app/ui/commands/table.h"
#include "curling/trace/places.h"

namespace curling {
namespace {

using namespace keys;

void showRouteInTree(const CommandTargets& ui) {
  const Route route = ui.panels.game.game().route();
  ui.workspace.setMode(Mode::Search);
  ui.workspace.changeView([](ViewSettings& view) { view.wholeTree = false; });
  ui.panels.trees[0].steering().fit();
  const Place place{pathOf(route), EventKind::Push};
  const auto reached = [place](const Player& player) { return player.isCountedUpTo({place}); };
  ui.workspace.explorer().whenCounted(reached, [&ui, route, place](Player& player) {
    const NodePath path =
        placeAt(ui.workspace.explorer().searchPlayer()->trace(), player.positionOf({place}).step).path;
    ui.workspace.explorer().select(Side::Main, path);
    if (path.length < std::ssize(route)) ui.notices.show(say(Msg::RouteLeavesTree, with<"depth">(path.length)));
  });
}

}  // namespace

void addTryCommands(Commands& commands, const CommandTargets& ui) {
  TryPanel& panel = ui.panels.game;
  const auto thrown = [&panel] { return !panel.game().route().empty(); };
  commands.beginSection(Msg::TryIt, {Screen::Try, Screen::PresentTry});
  addForArrows(commands, {Msg::ThrowLeft, Msg::ThrowUp, Msg::ThrowRight, Msg::ThrowDown}, {},
               [&panel](Dir dir) { panel.game().throwStone(dir); });
  commands.add({Msg::TakeBack, {key(SDLK_BACKSPACE), ctrl(SDLK_z)}, [&panel] { panel.game().undo(); }});
  commands.add({Msg::StartOver, {key(SDLK_HOME)}, [&panel] { panel.game().restart(); }, thrown});
  commands.add({Msg::Hint,
                {key(SDLK_h)},
                [&panel] { panel.game().wantsHint = true; },
                [&panel] { return panel.game().status() == Game::Status::Playing; }});
  commands.add({Msg::NextPuzzle,
                {key(SDLK_RETURN)},
                [&commands] { commands.runLater(Msg::NextBoard); },
                [&panel] { return panel.game().status() == Game::Status::Won; }});
  commands.add({Msg::RouteInTree, {key(SDLK_t)}, [&ui] { showRouteInTree(ui); }, thrown});
}

}  // namespace curling
