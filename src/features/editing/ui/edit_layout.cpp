// This file arranges the panels of the modes "Edit" and "Try it".
#include "app/ui/screens.h"
#include "features/editing/ui/board_list_panel.h"

namespace curling {
namespace {

Layout besideBoardList(ScreenContext& screen, const Panel& middle, const Panel& right) {
  return split(Edge::Left, {.share = 0.19F, .least = 210, .most = 300}, boardListPanel(screen),
               split(Edge::Right, {.share = 0.3F, .least = 240, .most = 460}, right, middle));
}

}  // namespace

Layout editLayout(ScreenContext& screen) {
  const Panel editor = editPanel(screen);
  const Panel list = boardListPanel(screen);
  const Panel details = detailsPanel(screen);
  if (!screen.compact()) return besideBoardList(screen, editor, details);
  const Length editorLength{.share = 0.62F};
  std::optional<Msg>& chosen = screen.panels.editPane;
  if (!screen.upright())
    return withoutMaximising(split(Edge::Left, editorLength, editor, tabs(chosen, {list, details})));
  return withoutMaximising(firstThatFits({
      split(Edge::Top, editorLength, editor, halves(Edge::Left, list, details)),
      tabs(chosen, {editor, list, details}),
  }));
}

Layout tryLayout(ScreenContext& screen) {
  const Panel throws = throwsPanel(screen);
  if (!screen.compact() && !screen.projected()) return besideBoardList(screen, gamePanel(screen), throws);
  return withoutMaximising(screen.upright() ? split(Edge::Bottom, fixed(throws.minimum.y), throws, gamePanel(screen))
                                            : split(Edge::Right, fixed(throws.minimum.x), throws, gamePanel(screen)));
}

}  // namespace curling
