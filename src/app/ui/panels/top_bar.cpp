#include "app/ui/panels/top_bar.h"

#include "app/ui/screen_context.h"

namespace curling {
namespace {

constexpr float kTopBarHeight = 32;
constexpr float kModeWidth = 78;
constexpr float kRoomForEvenModes = 1040;
constexpr float kRoomForWholeModeNames = 420;
constexpr float kRoomForCourseButton = 600;
constexpr float kWidestModes = 400;

void drawCompactTopBar(ScreenContext& screen, Rect row, std::vector<Tool> modes) {
  row = row.middle(sizes::kControl + sizes::kHair);
  const bool roomy = row.w >= kRoomForCourseButton;
  const float middle = row.centre().x;
  screen.commands.buttonsLeft(row, {{Msg::OpenMenus, "", {.flat = true, .icon = Icon::Menu}}});
  std::vector<Tool> last{
      {Msg::StartPresenting, roomy ? say(Msg::PresentByTouch) : "", {.icon = roomy ? Icon::None : Icon::Present}}};
  if (roomy)
    last.insert(last.begin(), {{Msg::AllPanels, "", {.flat = true, .icon = Icon::Panels}},
                               {Msg::ChooseLanguage, "", {.flat = true, .icon = Icon::Globe}},
                               {Msg::OpenGallery, say(Msg::CourseButton), {.flat = true}}});
  Rect end = row.cutRight(screen.commands.widthOf(last), sizes::kSliver);
  const float width = std::min(row.w, kWidestModes);
  row.cutLeft(std::round(std::clamp(middle - width / 2 - row.x, 0.0F, row.w - width)));
  for (Tool& mode : modes) mode.width = 0;
  Rect between = row.cutLeft(width).middle(sizes::kControl);
  screen.commands.buttonRows(between, modes);
  screen.commands.buttonsLeft(end, last);
}

}  // namespace

void drawTopBar(ScreenContext& screen, Rect& room) {
  Rect rect = room.cutTop(kTopBarHeight, sizes::kGap);
  const float width = rect.w >= kRoomForEvenModes ? kModeWidth : 0;
  const bool brief = rect.w < kRoomForWholeModeNames;
  const std::vector<Tool> modes{{Msg::EditMode, say(Msg::EditButton), {}, width},
                                {Msg::TryMode, say(brief ? Msg::TryBriefly : Msg::TryIt), {}, width},
                                {Msg::SearchMode, say(Msg::SearchButton), {}, width},
                                {Msg::CompareMode, say(Msg::CompareButton), {}, width},
                                {Msg::CodeMode, say(brief ? Msg::CodeBriefly : Msg::CodeMode)}};
  if (screen.compact()) return drawCompactTopBar(screen, rect, modes);
  rect = rect.middle(sizes::kControl);
  const float modesLeft = rect.centre().x - screen.commands.widthOf(modes) / 2;
  screen.commands.menuBar(rect);
  rect.cutLeft(std::round(std::max(modesLeft - rect.x, 0.0F)));
  screen.commands.buttonsLeft(rect, modes);
  std::vector<Tool> last{{Msg::AllPanels, say(Msg::AllPanelsButton), {.flat = true}},
                         {Msg::ChooseLanguage, "", {.flat = true, .icon = Icon::Globe}},
                         {Msg::OpenGallery, say(Msg::CourseButton), {.flat = true}},
                         {Msg::StartPresenting, say(Msg::PresentByTouch)}};
  // If there is too little room for all the words, two of the buttons show icons.
  if (screen.commands.widthOf(last) > rect.w) last.front().style.icon = Icon::Panels;
  if (screen.commands.widthOf(last) > rect.w) last.back().style.icon = Icon::Present;
  screen.commands.buttonsRight(rect, last);
}

}  // namespace curling
