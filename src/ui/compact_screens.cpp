// The modes on a tablet or a phone: the board, and beside or under it as many panels as fit. The rest take turns.
#include "ui/panels/board_list_panel.h"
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
constexpr float kRoomForCountsUnderStack = 320;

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
  if (roomy)
    last.insert(last.begin(), {{Msg::ChooseLanguage, "", {.flat = true, .icon = Icon::Globe}},
                               {Msg::OpenGallery, say(Msg::CourseButton), {.flat = true}}});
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
  const Rect row = rect.cutTop(sizes::kControl, sizes::kSliver);
  if (!panels_.maximised && gui_.choice(row, names, index, Gui::Width::Whole)) chosen = names[index];
  return names[index];
}

void Screens::drawSearchPanes(Rect rect, std::vector<Msg> panes) {
  const bool tall = rect.h >= kRoomForCountsUnderStack;
  if (!tall) panes.push_back(Msg::CountsPane);
  if (panels_.searchPane == Msg::StackPane || panels_.searchPane == Msg::QueuePane) panels_.searchPane = heldPane();
  const Msg pane = choosePane(rect, panes, panels_.searchPane);
  const bool withCounts = tall && pane == heldPane();
  const Rect counts = withCounts ? rect.cutBottom(kCountsUnderStack, sizes::kGap) : Rect{};
  drawSearchPane(pane, rect);
  if (withCounts) drawSearchPane(Msg::CountsPane, counts);
}

void Screens::drawCompactSearchPanes(Rect rect) {
  std::vector others{Msg::SearchPane, Msg::CodePane, heldPane()};
  if (upright() && hasRoomFor(2, rect)) {
    Rect upper = rect.cutTop(std::round(std::max(rect.h * kBoardShareOfHeight, kLowestUpperRow)), sizes::kGap);
    drawSearchPane(Msg::BoardPane, cutHalf(upper));
    drawSearchPanes(upper, others);
    drawSearchPane(Msg::TreePane, rect);
  } else if (hasRoomFor(3, rect) && rect.h >= kLowestUpperRow) {
    drawSearchPane(Msg::BoardPane, rect.cutLeft(kNarrowestColumn, sizes::kGap));
    const Rect panes = rect.cutRight(kNarrowestColumn, sizes::kGap);
    drawSearchPane(Msg::TreePane, rect);
    drawSearchPanes(panes, others);
  } else {
    drawSearchPane(Msg::BoardPane, upright() ? rect.cutTop(std::round(rect.h * kBoardShareOfHeight), sizes::kGap)
                                             : rect.cutLeft(std::round(rect.w * kBoardShareOfWidth), sizes::kGap));
    others.insert(others.begin(), Msg::TreePane);
    drawSearchPanes(rect, others);
  }
}

void Screens::drawCompactEditScreen(Rect rect, bool trying) {
  if (trying) {
    const Rect side =
        upright() ? rect.cutBottom(kThrowsHeight, sizes::kGap) : rect.cutRight(kNarrowestColumn, sizes::kGap);
    panels_.game.drawBoardSide(rect);
    return panels_.game.drawThrowsSide(side);
  }
  std::vector panes{Msg::BoardsPane, Msg::DetailsPane};
  if (upright() && hasRoomFor(2, rect)) {
    panels_.editor.draw(rect.cutTop(std::round(rect.h * kEditorShare), sizes::kGap));
    drawBoardListPanel(gui_, workspace_, commands_, settings_.ticks, cutHalf(rect));
    return panels_.details.draw(rect, view());
  }
  if (upright()) {
    panes.insert(panes.begin(), Msg::BoardPane);
  } else {
    panels_.editor.draw(rect.cutLeft(std::round(rect.w * kEditorShare), sizes::kGap));
  }
  const Msg pane = choosePane(rect, panes, panels_.editPane);
  if (pane == Msg::BoardPane) panels_.editor.draw(rect);
  if (pane == Msg::BoardsPane) drawBoardListPanel(gui_, workspace_, commands_, settings_.ticks, rect);
  if (pane == Msg::DetailsPane) panels_.details.draw(rect, view());
}

}  // namespace curling
