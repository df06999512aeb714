#include "features/your_code/ui/run_panels.h"

#include "app/ui/screen_context.h"
#include "features/presenting/ui/stop_list.h"
#include "features/searching/ui/sentence.h"
#include "features/your_code/replay/run_words.h"
#include "features/your_code/run_scene/run_boards.h"

namespace curling {
namespace {

constexpr float kVerdictShare = 0.6F;  // The verdict takes at most this share of the height.
constexpr float kRunFooterHeight = 40;
constexpr float kRoomForRunLegend = 200;
constexpr float kRoomForLongRunTitle = 330;

void drawRunBoardPanel(ScreenContext& screen, Rect rect, bool withVerdict) {
  Rect heading;
  rect = screen.gui.panel(rect, "", &heading);
  const BoardEntry& entry = screen.workspace->entry();
  if (screen.projected()) {
    if (screen.run) drawRunAnswers(screen.gui.scene(), heading, screen.run->replay);
  } else {
    std::string title = screen.run ? headingOf(*entry.run) : say(Msg::HeadingChosen);
    if (!entry.title.empty()) title = entry.shownTitle();
    drawBoardHeading(screen.gui, screen.workspace, screen.commands, heading, title);
    const Rect answers = rect.cutTop(sizes::kRow - sizes::kSliver, sizes::kSliver);
    if (screen.run) drawRunAnswers(screen.gui.scene(), answers, screen.run->replay);
  }
  // The verdict keeps its height while the board is painted on, so that the board stays under the pointer.
  if (screen.run)
    screen.panels.verdictHeight = verdictHeight(screen.gui, screen.workspace, *screen.run, rect.w + 2 * sizes::kSliver);
  const Rect verdict =
      withVerdict
          ? rect.cutBottom(std::min(screen.panels.verdictHeight, std::round(rect.h * kVerdictShare)), sizes::kGap)
          : Rect{};
  screen.panels.runBoards.draw(rect, screen.runView(), screen.look);
  if (withVerdict && screen.run)
    drawRunVerdict(screen.gui, screen.workspace, screen.commands, verdict.inset(-sizes::kSliver, 0), *screen.run);
}

void drawRunTreePanel(ScreenContext& screen, Rect rect) {
  if (!screen.run) return drawRunStatus(screen.gui, screen.workspace, screen.commands, rect, screen.look);
  Rect heading;
  const Run& run = screen.run->replay.run();
  const Msg title = rect.w >= kRoomForLongRunTitle ? Msg::RunTreeTitle : Msg::RunTreeBriefTitle;
  rect = screen.gui.panel(rect, say(run.queue ? Msg::QueueTreeTitle : title), &heading);
  if (!screen.panels.runTree.steering().fitting())
    screen.commands.buttonsRight(heading, {{Msg::FollowPath, say(Msg::FollowButton)}});
  const float words =
      screen.projected() ? 0 : std::min(stopCardHeight(screen.gui, screen.workspace, rect.w), rect.h * 0.7F);
  const bool captioned = words > 0;
  const float legend = captioned ? 0 : screen.gui.scene().heightOf(say(legendOf(run)), rect.w, screen.gui.dim());
  const Rect footer =
      captioned || rect.h >= kRoomForRunLegend ? rect.cutBottom(std::max({kRunFooterHeight, words, legend})) : Rect{};
  screen.panels.runTree.draw(rect, *screen.run);
  if (captioned) {
    drawStopCard(screen.gui, screen.workspace, screen.commands, footer);
  } else if (footer.h > 0) {
    screen.gui.paragraph(legendOf(run), footer, screen.gui.dim());
  }
}

void drawRunStackPanel(ScreenContext& screen, Rect rect) {
  Rect heading;
  rect = screen.gui.panel(rect, "", &heading).inset(-sizes::kSliver, 0);
  heading = heading.inset(-sizes::kGap, 0);
  constexpr std::size_t kCheckTab = 2;
  const bool hasQueue = screen.run && screen.run->replay.run().queue;
  const std::string notes = screen.run ? notesText(screen.run->replay.run()) : "";
  std::vector<Label> labels{hasQueue ? Msg::RouteTab : Msg::CallStack, stopsTabLabel(screen.workspace)};
  if (!notes.empty()) labels.emplace_back(Msg::CheckTab);
  if (screen.panels.runTab == labels.size()) screen.panels.runTab = 0;
  screen.gui.tabs(heading, labels, screen.panels.runTab);
  if (screen.panels.runTab == kCheckTab)
    return screen.gui.paragraph({Msg::CheckSays, notes}, rect.inset(sizes::kSliver, 0), screen.gui.plain());
  if (screen.panels.runTab == Panels::kRunStopsTab)
    return drawStopList(screen.gui, screen.workspace, screen.commands, rect);
  if (screen.run) drawRunFrames(screen.gui, screen.workspace, rect, *screen.run);
  if (screen.recording) drawRecordedFrames(screen.gui, screen.workspace, rect, *screen.recording);
}

}  // namespace

Panel runStatusPanel(ScreenContext& screen) {
  return {Msg::YourCodeTitle, {}, [&screen](Rect rect) {
            drawRunStatus(screen.gui, screen.workspace, screen.commands, rect, screen.look);
          }};
}

Panel runBoardPanel(ScreenContext& screen, bool withVerdict) {
  return {Msg::BoardPane, {withVerdict ? 310.0F : 0.0F, 0}, [&screen, withVerdict](Rect rect) {
            drawRunBoardPanel(screen, rect, withVerdict);
          }};
}

Panel runVerdictPanel(ScreenContext& screen) {
  return {Msg::RunVerdict, {}, [&screen](Rect rect) {
            drawRunVerdict(screen.gui, screen.workspace, screen.commands, rect, screen.run.value());
          }};
}

Panel runTreePanel(ScreenContext& screen) {
  return {Msg::TreePane, {}, [&screen](Rect rect) { drawRunTreePanel(screen, rect); }};
}

Panel runStackPanel(ScreenContext& screen) {
  return {Msg::StackPane, {}, [&screen](Rect rect) { drawRunStackPanel(screen, rect); }};
}

}  // namespace curling
