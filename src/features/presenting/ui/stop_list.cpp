#include "features/presenting/ui/stop_list.h"

#include "app/ui/screen_context.h"
#include "curling/document/stop_texts.h"
#include "curling/formats/encoding.h"
#include "curling/narration/words.h"
#include "features/searching/ui/strategy_panel.h"

namespace curling {
namespace {

constexpr float kStopNumberWidth = 20;
constexpr std::size_t kPreviewBytes = 600;  // The whole caption appears under the tree when the stop is visited.

void drawStopRow(Gui& gui, WorkspaceRef workspace, Rect row, std::size_t index, bool lost) {
  Scene& scene = gui.scene();
  const Stop& stop = workspace->lesson().stops()[index];
  const bool inSight = index < workspace->lesson().stopsInSight();
  const bool unread = !stop.fault.empty();
  const std::string said = formattedIn(stop, stop.caption.empty() && stop.ask ? stop.ask->text : stop.caption).text;
  const std::string& text = unread ? stop.fault : (stop.slide ? *stop.slide : said);
  std::string caption = validUtf8(std::string_view(text).substr(0, kPreviewBytes));
  if (text.empty())
    caption = stop.at.runStep ? say(Msg::StepNumber, with<"step">(*stop.at.runStep)) : titleOf(stop.view.search);
  const std::string shown = inSight ? caption : say(Msg::StopHidden);
  if (isChosen(gui.row(shown, row, {.selected = workspace->lesson().stopIndex() == index})))
    workspace.later([index](Workspace& changing) { changing.lesson().goToStop(index, Pace::Jump); });
  gui.tip([&] { return lost ? say(Msg::StopLostTip) : shown; });
  row = row.inset(sizes::kSliver, 0);
  const std::string number = std::to_string(index + 1);
  scene.label(row.cutLeft(std::max(kStopNumberWidth, scene.widthOf(number, gui.dim()) + sizes::kSliver)), number,
              gui.dim());
  const std::string flag = unread ? say(Msg::StopUnreadFlag) : lost ? say(Msg::StopLost) : "?";
  if (unread || lost || stop.question || stop.ask)
    row.cutLeft(scene.label(row, flag, gui.dim().bold().in(unread || lost ? gui.theme().prune : gui.theme().hit)),
                sizes::kGap);
  scene.label(row, shown, inSight ? gui.plain(sizes::kSmallText) : gui.dim());
}

}  // namespace

Label stopsTabLabel(WorkspaceRef workspace) {
  const auto stops = std::ssize(workspace->entry().stops);
  return {Msg::StopsTab, stops > 0 ? say(Msg::StopsTabWithCount, with<"stops">(stops)) : say(Msg::StopsTab)};
}

void drawStopList(Gui& gui, WorkspaceRef workspace, const Commands& commands, Rect rect) {
  Rect buttons = rect.cutBottom(sizes::kControl, sizes::kSliver);
  if (workspace->lesson().stops().empty()) {
    gui.paragraph(gui.advice(Msg::WhatAStopIs, Msg::WhatAStopIsByTouch), rect, gui.dim());
  } else {
    const std::vector<bool>* const reachable = workspace->insights().reachable(workspace->entry());
    gui.list(Msg::StopsTab, rect,
             {.count = workspace->lesson().stops().size(), .current = workspace->lesson().stopIndex()},
             [&](std::size_t index, Rect row) {
               drawStopRow(gui, workspace, row, index, reachable != nullptr && !(*reachable)[index]);
             });
  }
  commands.buttonsLeft(buttons, {{Msg::AddStop, say(Msg::AddStopButton)}, {Msg::EditStop, say(Msg::EditStopButton)}});
  commands.buttonsRight(buttons, {{Msg::StopEarlier, "", {.icon = Icon::Up}},
                                  {Msg::StopLater, "", {.icon = Icon::Down}},
                                  {Msg::DeleteStop, "", {.icon = Icon::Close}}});
}

Panel lessonOfferPanel(ScreenContext& screen) {
  return {Msg::ReadLesson, {0, 88}, [&screen](Rect rect) {
            rect = screen.gui.panel(rect);
            const Rect button = rect.cutBottom(sizes::kControl, sizes::kSliver);
            const auto stops = with<"count">(std::ssize(screen.workspace->entry().stops));
            screen.gui.paragraph({Msg::LessonOffer, say(Msg::LessonOffer, stops)}, rect, screen.gui.plain());
            screen.commands.button({Msg::ReadLesson, "", {.lit = true}}, button);
          }};
}

}  // namespace curling
