// The modes on a tablet or a phone: the board, and beside or under it as many panels as fit. The rest take turns.
#include "ui/panels/board_list_panel.h"
#include "ui/panels/code_panel.h"
#include "ui/panels/counts_panel.h"
#include "ui/panels/stack_panel.h"
#include "ui/panels/transport_panel.h"
#include "ui/screens.h"

namespace curling {
namespace {

constexpr float kNarrowestColumn = 268;
constexpr float kRoomForCourseButton = 560;
constexpr float kWidestModes = 400;
constexpr float kLowestUpperRow = 250;
constexpr float kBoardShareOfHeight = 0.46F;
constexpr float kBoardShareOfWidth = 0.42F;
constexpr float kEditorShare = 0.62F;
constexpr float kThrowsHeight = 232;
constexpr float kCountsUnderStack = 96;
constexpr float kRoomForCountsUnderStack = 260;

bool hasRoomFor(int columns, Rect rect) { return rect.w >= toFloat(columns) * (kNarrowestColumn + sizes::kGap); }
Rect cutHalf(Rect& rect) { return rect.cutLeft(std::round((rect.w - sizes::kGap) / 2), sizes::kGap); }

}  // namespace

void Screens::drawCompactTopBar(Rect row, std::vector<Tool> modes) {
  row = row.middle(sizes::kControl + sizes::kHair);
  const bool roomy = row.w >= kRoomForCourseButton;
  const float middle = row.centre().x;
  commands_.buttonsLeft(row, {{Msg::OpenMenus, "", {.flat = true, .icon = Icon::Menu}}});
  std::vector<Tool> last{
      {Msg::StartPresenting, roomy ? say(Msg::PresentByTouch) : "", {.icon = roomy ? Icon::None : Icon::Present}}};
  if (roomy) last.insert(last.begin(), {Msg::OpenGallery, say(Msg::CourseButton), {.flat = true}});
  Rect end = row.cutRight(commands_.widthOf(last), sizes::kSliver);
  const float width = std::min(row.w, kWidestModes);
  row.cutLeft(std::round(std::clamp(middle - width / 2 - row.x, 0.0F, row.w - width)));
  for (Tool& mode : modes) mode.width = 0;
  Rect between = row.cutLeft(width).middle(sizes::kControl);
  commands_.buttonRows(between, modes);
  commands_.buttonsLeft(end, last);
}

Msg Screens::choosePane(Rect& rect, std::span<const Msg> names, std::optional<Msg>& chosen) {
  std::size_t index = std::ranges::find(names, chosen) - names.begin();
  if (index == names.size()) index = 0;
  if (gui_.choice(rect.cutTop(sizes::kControl, sizes::kSliver), names, index, Gui::Width::Whole)) chosen = names[index];
  return names[index];
}

void Screens::drawSearchPanes(Rect rect, bool withTree) {
  const bool tall = rect.h >= kRoomForCountsUnderStack;
  std::vector panes{Msg::SearchPane, Msg::CodePane, Msg::StackPane};
  if (withTree) panes.insert(panes.begin(), Msg::TreePane);
  if (!tall) panes.push_back(Msg::CountsPane);
  const Msg pane = choosePane(rect, panes, panels_.searchPane);
  if (pane == Msg::TreePane) return drawTreePanel(rect);
  if (pane == Msg::SearchPane) return panels_.strategy.draw(rect);
  if (pane == Msg::CountsPane) return drawCountsPanel(gui_, rect, view());
  if (pane == Msg::CodePane)
    return drawCodePanel(gui_, workspace_, commands_, rect, listingOf(workspace_->search(), settings_.code), view());
  const Rect counts = tall ? rect.cutBottom(kCountsUnderStack, sizes::kGap) : Rect{};
  drawStackPanel(gui_, workspace_, rect, view());
  if (tall) drawCountsPanel(gui_, counts, view());
}

void Screens::drawCompactSearchScreen(Rect rect) {
  const Rect transport = cutTransport(rect);
  const auto drawBoard = [&](Rect place) {
    drawBoardPanel(gui_, workspace_, commands_, place, [&](Rect inside) { drawBoardOf(Side::Main, inside); });
  };
  if (upright() && hasRoomFor(2, rect)) {
    Rect upper = rect.cutTop(std::round(std::max(rect.h * kBoardShareOfHeight, kLowestUpperRow)), sizes::kGap);
    drawBoard(cutHalf(upper));
    drawSearchPanes(upper, false);
    drawTreePanel(rect);
  } else if (hasRoomFor(3, rect) && rect.h >= kLowestUpperRow) {
    drawBoard(rect.cutLeft(kNarrowestColumn, sizes::kGap));
    const Rect panes = rect.cutRight(kNarrowestColumn, sizes::kGap);
    drawTreePanel(rect);
    drawSearchPanes(panes, false);
  } else {
    drawBoard(upright() ? rect.cutTop(std::round(rect.h * kBoardShareOfHeight), sizes::kGap)
                        : rect.cutLeft(std::round(rect.w * kBoardShareOfWidth), sizes::kGap));
    drawSearchPanes(rect, true);
  }
  drawTransportPanel(gui_, workspace_, commands_, panels_.timelines, transport, views());
}

void Screens::drawCompactEditScreen(Rect rect, bool trying) {
  if (trying) {
    const Rect side =
        upright() ? rect.cutBottom(kThrowsHeight, sizes::kGap) : rect.cutRight(kNarrowestColumn, sizes::kGap);
    return panels_.game.draw(rect, side);
  }
  std::vector panes{Msg::BoardsPane, Msg::DetailsPane};
  if (upright() && hasRoomFor(2, rect)) {
    panels_.editor.draw(rect.cutTop(std::round(rect.h * kEditorShare), sizes::kGap));
    drawBoardListPanel(gui_, workspace_, commands_, cutHalf(rect));
    return panels_.details.draw(rect, view());
  }
  if (upright()) {
    panes.insert(panes.begin(), Msg::BoardPane);
  } else {
    panels_.editor.draw(rect.cutLeft(std::round(rect.w * kEditorShare), sizes::kGap));
  }
  const Msg pane = choosePane(rect, panes, panels_.editPane);
  if (pane == Msg::BoardPane) panels_.editor.draw(rect);
  if (pane == Msg::BoardsPane) drawBoardListPanel(gui_, workspace_, commands_, rect);
  if (pane == Msg::DetailsPane) panels_.details.draw(rect, view());
}

}  // namespace curling
