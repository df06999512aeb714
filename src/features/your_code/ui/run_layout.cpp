// This lays out the panels of "Your code".
#include "app/ui/panels/transport_panel.h"
#include "app/ui/screens.h"
#include "features/your_code/ui/run_panels.h"

namespace curling {
namespace {

// While the run is out of date, each tab says so.
Layout runTabs(ScreenContext& screen, const std::vector<Panel>& panels) {
  std::vector<Layout> parts;
  parts.reserve(panels.size());
  for (const Panel& panel : panels)
    parts.emplace_back(screen.run ? panel : Panel{panel.name, {}, runStatusPanel(screen).draw});
  return tabs(screen.panels.runPane, std::move(parts));
}

Layout besideRunBoard(ScreenContext& screen, Layout rest) {
  return split(screen.firstEdge(), {.share = 0.44F}, runBoardPanel(screen, false), std::move(rest));
}

float bodyWidthOf(const ScreenContext& screen) { return screen.gui.screen().w - 2 * sizes::kGap; }

Layout deskRun(ScreenContext& screen) {
  const Layout right = split(Edge::Bottom, {.share = 0.31F, .least = 118}, runStackPanel(screen), sourcePanel(screen));
  return split(Edge::Left, {.share = 0.28F, .least = 280}, runBoardPanel(screen, true),
               split(Edge::Right, {.share = 0.39F, .of = bodyWidthOf(screen)}, right, runTreePanel(screen)));
}

Layout compactRun(ScreenContext& screen) {
  const Panel tree = runTreePanel(screen);
  const Panel source = sourcePanel(screen);
  const Panel stack = runStackPanel(screen);
  const Layout boardBesideTree = split(Edge::Left, {.share = 0.5F}, runBoardPanel(screen, true), tree);
  return withoutMaximising(firstThatFits({
      onlyIf(screen.upright(), split(Edge::Top, {.share = 0.56F}, boardBesideTree, runTabs(screen, {source, stack}))),
      besideRunBoard(screen, runTabs(screen, {runVerdictPanel(screen), tree, source, stack})),
  }));
}

}  // namespace

Layout runLayout(ScreenContext& screen) {
  if (screen.workspace->showsProgram()) return recordingLayout(screen);
  return aboveTransport(screen, asBody(screen.compact() ? compactRun(screen) : deskRun(screen)));
}

Layout presentedRun(ScreenContext& screen) {
  if (screen.workspace->showsProgram()) return presentedRecording(screen);
  const Panel tree = runTreePanel(screen);
  if (!screen.workspace->viewSettings().code) return besideRunBoard(screen, tree);
  const Layout columns =
      split(Edge::Left, {.share = 0.26F, .least = 265}, runBoardPanel(screen, false),
            split(Edge::Right, {.share = 0.46F, .of = bodyWidthOf(screen)}, sourcePanel(screen), tree));
  return firstThatFits({onlyIf(!screen.upright(), needing({860, 0}, columns)),
                        besideRunBoard(screen, runTabs(screen, {tree, sourcePanel(screen)}))});
}

}  // namespace curling
