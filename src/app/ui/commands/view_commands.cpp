// These are the commands of the View and Help menus.
#include "app/model/listing_language.h"
#include "app/ui/commands/table.h"
#include "app/ui/dialogs/dialogs.h"
#include "app/ui/interface_scale.h"
#include "features/assignment/ui/assignment_dialogs.h"
#include "general/platform/system.h"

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

void addModes(Commands& commands, const CommandTargets& ui) {
  Workspace& workspace = ui.workspace;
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
  const auto switchLayout = [&ui] {
    ui.settings.allPanels = !ui.settings.allPanels;
    ui.panels.places.maximised.reset();
  };
  commands.continueSectionOn({Screen::Search});
  commands.add({Msg::AllPanels, {shifted(key(SDLK_q))}, switchLayout, {}, [&ui] { return ui.settings.allPanels; }});
}

void addTreeViews(Commands& commands, const CommandTargets& ui) {
  const auto addFit = [&](Msg name, int code, bool whole) {
    const auto fit = [&ui, whole] {
      for (Steering* const tree : ui.panels.treesIn(ui.workspace.mode())) tree->fit();
      if (ui.workspace.runView()) return;
      ui.workspace.changeView([&](ViewSettings& view) {
        view.wholeTree = whole;
        view.openWhileItFits = true;
      });
    };
    commands.add({name, {key(code)}, fit, {}, [&ui, whole] {
                    return ui.workspace.mode() != Mode::Code && ui.workspace.viewSettings().wholeTree == whole &&
                           std::ranges::all_of(ui.panels.trees, &TreeCanvas::fitting);
                  }});
  };
  commands.beginSection(Msg::ViewMenu, kPlaying, canStep(ui));
  addFit(Msg::FollowPath, SDLK_f, false);
  commands.continueSectionOn(kPlaying, showsSearchOrRecording(ui));
  addFit(Msg::FitWholeTree, SDLK_a, true);
  commands.continueSectionOn(kSearching);
  commands.add(
      {Msg::UnfoldLevel,
       {key(SDLK_x)},
       [&ui] { ui.panels.trees[0].unfoldLevel(ui.workspace.viewSettings().compare ? &ui.panels.trees[1] : nullptr); },
       [&ui] { return !ui.workspace.viewSettings().wholeTree && ui.workspace.explorer().ready(); }});
  commands.add({Msg::FoldAll,
                {shifted(key(SDLK_x))},
                [&ui] {
                  ui.workspace.changeView([](ViewSettings& view) {
                    view.unfolded.clear();
                    view.wholeTree = view.openWhileItFits = false;
                  });
                },
                [&ui] {
                  const ViewSettings& view = ui.workspace.viewSettings();
                  return !view.unfolded.empty() || view.wholeTree || view.openWhileItFits;
                }});
}

void addOverlays(Commands& commands, const CommandTargets& ui) {
  commands.beginSection(Msg::ViewMenu, kSearching);
  addViewSwitch(commands, ui.workspace, Msg::ShowHeat, key(SDLK_h), &ViewSettings::heat);
  addViewSwitch(commands, ui.workspace, Msg::ShowEstimate, key(SDLK_e), &ViewSettings::estimate);
  const auto showsRoute = [&ui] { return ui.panels.boards[0].showsRoute(); };
  commands.add({Msg::ShowRoute,
                {key(SDLK_s)},
                [&ui, showsRoute] {
                  const bool shown = showsRoute();
                  for (SearchBoard& board : ui.panels.boards) board.showRoute(!shown);
                },
                [&ui] { return ui.workspace.ahead() == TraceView::Ahead::Shown; },
                showsRoute});
  commands.add({Msg::PlayRoute,
                {shifted(key(SDLK_s))},
                [&ui] { std::ranges::for_each(ui.panels.boards, &SearchBoard::playRoute); },
                [&ui] {
                  const std::optional<SearchViews> views = ui.workspace.views();
                  return views && views->main.ended && views->main.moment.best;
                }});
  commands.add({Msg::NextLanguage, {shifted(key(SDLK_c))}, [&ui] {
                  const auto shown = static_cast<std::size_t>(listingLanguage(ui.workspace, ui.settings));
                  chooseListingLanguage(ui.workspace, ui.settings, kCodeLanguages[(shown + 1) % kCodeLanguages.size()]);
                }});
}

void addRoom(Commands& commands, const CommandTargets& ui) {
  Panels& panels = ui.panels;
  // In Compare, the action applies to both boards.
  const auto onBoards = [&ui](const std::function<void(BoardWindow&)>& act) {
    act(ui.panels.boardWindowIn(ui.workspace.mode()));
    if (ui.workspace.mode() == Mode::Compare) act(ui.panels.boards[1].window());
  };
  const auto following = [&ui] { return ui.panels.boardWindowIn(ui.workspace.mode()).following(); };
  commands.beginSection(Msg::ViewMenu, {Screen::Edit, Screen::Try, Screen::Search, Screen::Compare, Screen::Present});
  commands.add(
      {Msg::ZoomBoardIn, {key(SDLK_j)}, [onBoards] { onBoards([](BoardWindow& window) { window.zoom(1); }); }});
  commands.add({Msg::ZoomBoardOut, {shifted(key(SDLK_j))}, [onBoards] {
                  onBoards([](BoardWindow& window) { window.zoom(-1); });
                }});
  commands.add({Msg::FollowStone,
                {shifted(key(SDLK_f))},
                [onBoards, following] { onBoards([on = !following()](BoardWindow& window) { window.follow(on); }); },
                {},
                following});
  commands.beginSection(Msg::Controls, kAtDesk);
  commands.add({Msg::MaximiseNext, {key(SDLK_q)}, [&panels] {
                  const auto now =
                      std::ranges::find(panels.places.placed, panels.places.maximised, &PanelPlaces::Place::name);
                  const auto next = now == panels.places.placed.end() ? panels.places.placed.begin() : now + 1;
                  panels.places.maximised =
                      next == panels.places.placed.end() ? std::nullopt : std::optional(next->name);
                }});
  commands.add({Msg::RestorePanels,
                {key(SDLK_ESCAPE)},
                [&panels] { panels.places.maximised.reset(); },
                [&panels] { return panels.places.maximised.has_value(); }});
}

void takeTour(const Commands& commands, const CommandTargets& ui) {
  Panels& panels = ui.panels;
  panels.places.maximised.reset();
  panels.welcome.dismiss();
  panels.strategy.showStrategies();
  panels.trees[0].steering().fit();
  const auto showPane = [&panels](Msg pane) {
    if (pane != Msg::BoardPane && pane != Msg::TimelineDrawing) panels.searchPane = pane;
    const auto found = std::ranges::find(panels.places.placed, pane, &PanelPlaces::Place::name);
    return found == panels.places.placed.end() ? Rect{} : found->rect;
  };
  ui.dialogs.open(
      tourDialog(ui.workspace, ui.settings.allPanels, showPane, [&commands] { commands.runLater(Msg::OpenGallery); }));
}

void addLooks(Commands& commands, const CommandTargets& ui) {
  Settings& settings = ui.settings;
  const auto light = [&settings] { return settings.theme == ThemeName::Light; };
  commands.beginSection(Msg::ViewMenu, kAnywhere);
  const auto choose = [&ui](std::optional<Language> chosen) {
    if (speak(chosen.value_or(bestLanguageOf(systemLanguages())), ui.dialogs)) ui.settings.language = chosen;
    ui.notices.clear();
  };
  commands.add({Msg::ChooseLanguage, {shifted(key(SDLK_l))}, [&ui, choose] {
                  const bool asSystem = !ui.settings.language && language() == bestLanguageOf(systemLanguages());
                  ui.dialogs.open(languageDialog(asSystem ? std::nullopt : std::optional(language()), choose));
                }});
  commands.add({Msg::LightTheme,
                {key(SDLK_l)},
                [&settings, light] { settings.theme = light() ? ThemeName::Dark : ThemeName::Light; },
                {},
                light});
  commands.add({Msg::ReducedMotion,
                inBrowser() ? std::vector{alt(SDLK_m)} : std::vector{alt(SDLK_m), ctrl(SDLK_m)},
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
  addModes(commands, ui);
  addTreeViews(commands, ui);
  addOverlays(commands, ui);
  addRoom(commands, ui);
  addLooks(commands, ui);
  commands.beginSection(Msg::HelpMenu, kAtDesk);
  commands.add({Msg::TakeTour, {shifted(key(SDLK_F1))}, [&ui, &commands] { takeTour(commands, ui); }});
  commands.add({Msg::ReadStatement, {shifted(alt(SDLK_p))}, [&ui] { showStatement(ui); }});
  commands.beginSection(Msg::HelpMenu, kAnywhere);
  commands.add(
      {Msg::OpenHelp, {key(SDLK_F1)}, [&ui, &commands] { ui.dialogs.open(helpDialog(commands, ui.gui.byTouch())); }});

  if (inBrowser())
    commands.add(
        {Msg::ShowLicences, {shifted(alt(SDLK_l))}, [&ui] { ui.dialogs.tell(Msg::ShowLicences, builtInLicences()); }});
  commands.beginSection(Msg::Controls, kAtDesk);
  commands.add({Msg::OpenMenus, {key(SDLK_F10)}, [&ui, &commands] {
                  if (isCompact(ui.gui.screen())) {
                    ui.dialogs.open(menuSheet(commands));
                  } else {
                    ui.gui.openMenus();
                  }
                }});
}

}  // namespace curling
