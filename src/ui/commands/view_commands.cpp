// The View and Help menus.
#include "ui/commands/table.h"
#include "ui/dialogs/dialogs.h"
#include "ui/interface_scale.h"

namespace curling {
namespace {

using namespace keys;

void changeScale(const CommandTargets& ui, int notches) {
  const auto& scales = Settings::kScalePercents;
  int& percent = ui.settings.scalePercent;
  percent = scales[std::clamp<std::ptrdiff_t>(std::ranges::lower_bound(scales, percent) - scales.begin() + notches, 0,
                                              std::ssize(scales) - 1)];
  const int room = largestPercent(ui.window.backend().surface());
  ui.notices.show(percent > room ? say(Msg::ScaleAwaitsRoom, with<"percent">(percent), with<"room">(room))
                                 : say(Msg::ScaleIs, with<"percent">(percent)));
}

void addModes(Commands& commands, Workspace& workspace) {
  commands.beginSection(Msg::ViewMenu, kAtDesk);
  const auto addMode = [&](Msg name, int code, Mode mode) {
    commands.add({name,
                  {key(code)},
                  [&workspace, mode] { workspace.setMode(mode); },
                  {},
                  [&workspace, mode] { return workspace.mode() == mode; }});
  };
  addMode(Msg::EditMode, SDLK_1, Mode::Edit);
  addMode(Msg::TryMode, SDLK_2, Mode::Try);
  addMode(Msg::SearchMode, SDLK_3, Mode::Search);
  addMode(Msg::CompareMode, SDLK_4, Mode::Compare);
  addMode(Msg::CodeMode, SDLK_5, Mode::Code);
}

void addTreeViews(Commands& commands, const CommandTargets& ui) {
  commands.beginSection(Msg::ViewMenu, kSearching);
  const auto addFit = [&](Msg name, int code, bool whole) {
    const auto fit = [&ui, whole] {
      ui.workspace.changeView([&](ViewSettings& view) { view.wholeTree = whole; });
      for (TreeCanvas& tree : ui.panels.trees) tree.steering().fit();
    };
    commands.add({name, {key(code)}, fit, {}, [&ui, whole] {
                    return ui.workspace.mode() != Mode::Code && ui.workspace.viewSettings().wholeTree == whole &&
                           std::ranges::all_of(ui.panels.trees, &TreeCanvas::fitting);
                  }});
  };
  addFit(Msg::FollowPath, SDLK_f, false);
  addFit(Msg::FitWholeTree, SDLK_a, true);
  commands.add({Msg::UnfoldLevel,
                {key(SDLK_x)},
                [&ui] { ui.panels.trees[0].unfoldLevel(); },
                [&ui] { return !ui.workspace.viewSettings().wholeTree && ui.workspace.explorer().ready(); }});
  commands.add({Msg::FoldAll,
                {shifted(key(SDLK_x))},
                [&ui] { ui.workspace.changeView([](ViewSettings& view) { view.unfolded.clear(); }); },
                [&ui] { return !ui.workspace.viewSettings().unfolded.empty(); }});
}

void addOverlays(Commands& commands, const CommandTargets& ui) {
  commands.beginSection(Msg::ViewMenu, kSearching);
  addViewSwitch(commands, ui.workspace, Msg::ShowHeat, key(SDLK_h), &ViewSettings::heat);
  addViewSwitch(commands, ui.workspace, Msg::ShowEstimate, key(SDLK_e), &ViewSettings::estimate);
  const auto showsRoute = [&ui] { return ui.panels.boards[0].showsRoute(); };
  commands.add({Msg::ShowRoute,
                {key(SDLK_s)},
                [&ui, showsRoute] {
                  for (const bool shown = showsRoute(); SearchBoard& board : ui.panels.boards) board.showRoute(!shown);
                },
                [&ui] { return ui.workspace.ahead() == TraceView::Ahead::Shown; },
                showsRoute});
  const auto cpp = [&ui] { return ui.settings.code == CodeLanguage::Cpp; };
  commands.add({Msg::CodeAsCpp,
                {shifted(key(SDLK_c))},
                [&ui, cpp] { ui.settings.code = cpp() ? CodeLanguage::Pseudo : CodeLanguage::Cpp; },
                {},
                cpp});
}

void addLooks(Commands& commands, const CommandTargets& ui) {
  Settings& settings = ui.settings;
  const auto light = [&settings] { return settings.theme == ThemeName::Light; };
  commands.beginSection(Msg::ViewMenu, kAnywhere);
  commands.add({Msg::LightTheme,
                {key(SDLK_l)},
                [&settings, light] { settings.theme = light() ? ThemeName::Dark : ThemeName::Light; },
                {},
                light});
  commands.add({Msg::ReducedMotion,
                {ctrlOrAlt(SDLK_m)},
                [&settings] { settings.reducedMotion ^= true; },
                {},
                [&settings] { return settings.reducedMotion; }});
  commands.add({Msg::LargerInterface, {ctrl(SDLK_EQUALS)}, [&ui] { changeScale(ui, 1); }});
  commands.add({Msg::SmallerInterface, {ctrl(SDLK_MINUS)}, [&ui] { changeScale(ui, -1); }});
  commands.add({Msg::ResetLayout, {ctrl(SDLK_0)}, [&settings] {
                  settings.scalePercent = Settings{}.scalePercent;
                  settings.splits = {};
                }});
}

}  // namespace

void addViewCommands(Commands& commands, const CommandTargets& ui) {
  addModes(commands, ui.workspace);
  addTreeViews(commands, ui);
  addOverlays(commands, ui);
  addLooks(commands, ui);
  commands.beginSection(Msg::HelpMenu, kAnywhere);
  commands.add(
      {Msg::OpenHelp, {key(SDLK_F1)}, [&ui, &commands] { ui.dialogs.open(helpDialog(commands, ui.gui.byTouch())); }});

  if (inBrowser())
    commands.add(
        {Msg::ShowLicences, {shifted(alt(SDLK_l))}, [&ui] { ui.dialogs.tell(Msg::ShowLicences, builtInLicences()); }});
  commands.beginSection(Msg::Controls, kAtDesk);
  commands.add({Msg::OpenMenus, {key(SDLK_F10)}, [&ui, &commands] {
                  isCompact(ui.gui.screen()) ? ui.dialogs.open(menuSheet(commands)) : ui.gui.openMenus();
                }});
}

}  // namespace curling
