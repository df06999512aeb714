#include "features/searching/ui/compare_panels.h"

#include "app/ui/screen_context.h"
#include "curling/narration/words.h"
#include "curling/scene/held_plot.h"
#include "features/searching/ui/counts_panel.h"
#include "features/searching/ui/ending_card.h"
#include "features/searching/ui/search_panels.h"
#include "features/searching/ui/sentence.h"

namespace curling {
namespace {

constexpr float kWidestBoardHeading = 420;
constexpr float kRoomForAllTools = 780;
constexpr float kRoomForTreeTools = 640;
constexpr float kColumnBoardShare = 0.36F;
constexpr float kLargeBoardShare = 0.42F;
constexpr int kManyRows = 8;
constexpr float kRoomForCountsInTwo = 240;
constexpr float kCountsInTwoHeight = 51;
constexpr float kColumnSentenceHeight = 40;
constexpr float kCountsHeight = 100;
constexpr float kLowCountsHeight = 85;
constexpr float kRoomForCounts = 200;
constexpr float kRoomForCompactCounts = 240;
constexpr float kRoomForStepInHeading = 400;
constexpr float kRoomForColumnLegend = 300;
constexpr float kRoomForTrim = 170;
constexpr float kBriefestStep = 120;  // If space is short, the title is shortened before the step's text is.

bool hasStepInHeading(float width) { return width >= kRoomForStepInHeading; }

void drawColumnStep(ScreenContext& screen, Rect row, Side side) {
  if (!screen.views) return;
  const TraceView& trace = screen.view(side)->trace;
  const TextStyle style = screen.gui.plain(sizes::kControlText);
  const bool roomy = screen.gui.scene().widthOf(stepText(trace.at(trace.horizon())), style) + sizes::kPadding <= row.w;
  screen.gui.scene().label(row, stepText(trace, roomy ? grouped : abbreviated), style);
}

void drawColumnHeading(ScreenContext& screen, Rect row, Side side) {
  const SearchOptions& options = screen.workspace->search(side);
  const bool faulty = options.mistake != Mistake::None;
  std::string title = faulty ? say(Msg::WrongSearch, with<"search">(titleOf(options))) : titleOf(options);
  if (screen.workspace->search(Side::Main).order != screen.workspace->search(Side::Compared).order)
    title += " " + arrowsOf(options.order);
  if (screen.workspace->search(Side::Main).limit != screen.workspace->search(Side::Compared).limit)
    title = say(Msg::SearchWithLimit, with<"search">(title), with<"limit">(options.limit));
  const bool stepBeside = hasStepInHeading(row.w);
  if (screen.views) drawBestSoFar(screen.gui, row, screen.view(side)->trace);
  const float room = row.w - (stepBeside ? kBriefestStep + sizes::kGap : 0);
  if (screen.projected()) {
    const TextStyle style =
        screen.gui.plain(sizes::kTitleText).bold().in(faulty ? screen.gui.theme().prune : screen.gui.theme().text);
    screen.gui.paragraph({Msg::TheSearch, title},
                         row.cutLeft(std::min(screen.gui.scene().widthOf(title, style) + 1, room), sizes::kPadding),
                         style);
  } else {
    const std::string text =
        screen.gui.buttonWidth(title + "…") <= room ? title + "…" : say(nameOfSide(screen.gui, side)) + "…";
    if (screen.gui.button({Msg::TheSearch, text}, row.cutLeft(screen.gui.buttonWidth(text), sizes::kGap)))
      screen.panels.strategy.openSettings(side);
    screen.gui.tip([&] {
      return say(Msg::ColumnTip, with<"search">(titleOf(options)), with<"order">(arrowsOf(options.order)),
                 with<"limit">(options.limit));
    });
  }
  if (stepBeside) drawColumnStep(screen, row, side);
}

void drawColumn(ScreenContext& screen, Rect rect, Side side) {
  Rect heading;
  rect = screen.gui.panel(rect, "", &heading);
  drawColumnHeading(screen, heading, side);
  if (screen.presented) {
    const Rect board = screen.presented->boardIn(rect);
    drawBoardOf(screen, side,
                screen.presented->boardIn(board.w > rect.w * 0.7F ? rect.cutTop(board.h)
                                                                  : rect.cutLeft(board.w, sizes::kSliver)));
    return drawTreeOf(screen, side, rect);
  }
  const bool trimmed = !screen.projected() && (!screen.compact() || rect.h >= kRoomForTrim);
  const Rect sentence = trimmed ? rect.cutBottom(kColumnSentenceHeight, sizes::kHair) : Rect{};
  const Legend legend =
      screen.views ? screen.panels.trees[static_cast<std::size_t>(side)].legend(*screen.views) : Legend{};
  const bool explained = rect.h >= kRoomForColumnLegend;
  const bool concludes = screen.views && screen.view(side)->ended && rect.h >= kRoomForTrim;
  const bool footed =
      trimmed && screen.views && (explained || concludes || needsTreeFooter(screen.workspace, *screen.view(side)));
  const Rect footer =
      footed ? rect.cutBottom(treeFooterHeight(screen.gui, explained ? std::optional(legend) : std::nullopt, rect.w),
                              sizes::kSliver)
             : Rect{};
  // A board with many rows gets more of the width, and the counts under it go in two columns.
  const bool large =
      screen.workspace->board().size().height > kManyRows && rect.w * kLargeBoardShare >= kRoomForCountsInTwo;
  Rect left = rect.cutLeft(std::round(rect.w * (large ? kLargeBoardShare : kColumnBoardShare)), sizes::kSliver);
  const bool counted = !screen.compact() || left.h >= kRoomForCompactCounts;
  float countsHeight = left.h > kRoomForCounts ? kCountsHeight : kLowCountsHeight;
  if (large) countsHeight = kCountsInTwoHeight;
  const Rect counts = counted ? left.cutBottom(countsHeight, sizes::kGap) : Rect{};
  if (!hasStepInHeading(heading.w))
    drawColumnStep(screen, rect.cutBottom(sizes::kRow - sizes::kSliver).inset(sizes::kGap, 0), side);
  drawBoardOf(screen, side, left);
  drawTreeOf(screen, side, rect);
  if (!screen.views) return;
  if (counted) drawCounts(screen.gui, counts.inset(sizes::kSliver, 0), screen.view(side)->trace);
  if (!trimmed) return;
  if (footed && screen.view(side)->ended) {
    EndingCard(screen.gui, screen.workspace, screen.commands, *screen.view(side), footer.w, EndingCard::Detail::Verdict)
        .draw(footer);
  } else if (footed) {
    drawTreeFooter(screen.gui, screen.workspace, screen.commands, footer, *screen.view(side), legend);
  }
  drawSentence(screen.gui, sentence, *screen.view(side), sizes::kText);
}

void drawCompareTools(ScreenContext& screen, Rect row) {
  std::vector<Tool> tools{
      {Msg::FirstDifference, say(row.w >= kRoomForTreeTools ? Msg::FirstDifferenceButton : Msg::DifferenceButton)}};
  if (row.w >= kRoomForAllTools) tools.push_back({Msg::AddStop, say(Msg::AddStopButton)});
  if (row.w >= kRoomForTreeTools) drawTreeViewChoice(screen, row);
  screen.commands.buttonsRight(row, tools);
  drawBoardHeading(screen.gui, screen.workspace, screen.commands,
                   row.inset(sizes::kGap, 0).cutLeft(kWidestBoardHeading), screen.workspace->boardTitle());
}

void drawPlot(ScreenContext& screen, Rect rect) {
  rect = screen.gui.panel(rect);
  Rect top = Rect(rect).cutTop(sizes::kRow);
  screen.gui.takeCorner(top);
  if (screen.views)
    drawHeldPlot(screen.gui.scene(), rect.cutLeft(top.w), screen.views->main.trace, screen.view(Side::Compared)->trace);
}

}  // namespace

Panel compareToolsPanel(ScreenContext& screen) {
  return {Msg::CompareMode, {}, [&screen](Rect rect) { drawCompareTools(screen, rect); }};
}

Panel columnPanel(ScreenContext& screen, Side side) {
  if (side == Side::Main)
    return {Msg::TheLeftSearch, {}, [&screen](Rect rect) { drawColumn(screen, rect, Side::Main); }};
  return {Msg::TheRightSearch, {}, [&screen](Rect rect) {
            screen.gui.scoped(kComparedScope, [&] { drawColumn(screen, rect, Side::Compared); });
          }};
}

Panel heldPlotPanel(ScreenContext& screen) {
  const float height = heldPlotHeight(screen.gui.screen().w - 2 * (sizes::kGap + sizes::kPadding)) + 2 * sizes::kGap;
  return {Msg::HeldTitle, {0, height}, [&screen](Rect rect) { drawPlot(screen, rect); }};
}

}  // namespace curling
