// Two searches side by side.
#include "scene/held_plot.h"
#include "ui/panels/counts_panel.h"
#include "ui/panels/ending_card.h"
#include "ui/panels/sentence.h"
#include "ui/screens.h"
#include "words/words.h"

namespace curling {
namespace {

constexpr float kWidestBoardHeading = 420;
// With less, the others are only in the menu.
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
constexpr float kHeldPlotHeight = 84;
constexpr Vec kRoomForHeldPlot{600, 380};
constexpr float kRoomForAnyHeldPlot = 700;  // With less, only beside a queue is it worth its room.
constexpr float kRoomForColumnLegend = 300;
constexpr float kRoomForTrim = 170;
constexpr float kBriefestStep = 120;  // The title gives way to a shorter one before the step does.

bool hasStepInHeading(float width) { return width >= kRoomForStepInHeading; }

}  // namespace

void Screens::drawColumnHeading(Rect row, Side side) {
  const SearchOptions& options = workspace_->search(side);
  const bool faulty = options.mistake != Mistake::None;
  std::string title = faulty ? say(Msg::WrongSearch, with<"search">(titleOf(options))) : titleOf(options);
  if (workspace_->search(Side::Main).order != workspace_->search(Side::Compared).order)
    title += " " + arrowsOf(options.order);
  if (workspace_->search(Side::Main).limit != workspace_->search(Side::Compared).limit)
    title = say(Msg::SearchWithLimit, with<"search">(title), with<"limit">(options.limit));
  const bool stepBeside = hasStepInHeading(row.w);
  if (views_) drawBestSoFar(gui_, row, view(side)->trace);
  const float room = row.w - (stepBeside ? kBriefestStep + sizes::kGap : 0);
  if (workspace_->presenting()) {
    const TextStyle style = gui_.plain(sizes::kTitleText).bold().in(faulty ? gui_.theme().prune : gui_.theme().text);
    gui_.paragraph({Msg::TheSearch, title},
                   row.cutLeft(std::min(gui_.scene().widthOf(title, style) + 1, room), sizes::kPadding), style);
  } else {
    const std::string text = gui_.buttonWidth(title + "…") <= room ? title + "…" : say(nameOfSide(gui_, side)) + "…";
    if (gui_.button({Msg::TheSearch, text}, row.cutLeft(gui_.buttonWidth(text), sizes::kGap)))
      panels_.strategy.openSettings(side);
    gui_.tip([&] {
      return say(Msg::ColumnTip, with<"search">(titleOf(options)), with<"order">(arrowsOf(options.order)),
                 with<"limit">(options.limit));
    });
  }
  if (stepBeside) drawColumnStep(row, side);
}

void Screens::drawColumnStep(Rect row, Side side) {
  if (!views_) return;
  const TraceView& trace = view(side)->trace;
  const TextStyle style = gui_.plain(sizes::kControlText);
  const bool roomy = gui_.scene().widthOf(stepText(trace.at(trace.horizon())), style) + sizes::kPadding <= row.w;
  gui_.scene().label(row, stepText(trace, roomy ? grouped : abbreviated), style);
}

void Screens::drawColumn(Rect rect, Side side) {
  Rect heading;
  rect = gui_.panel(rect, "", &heading);
  drawColumnHeading(heading, side);
  if (presented_) {
    const Rect board = presented_->boardIn(rect);
    drawBoardOf(side, presented_->boardIn(board.w > rect.w * 0.7F ? rect.cutTop(board.h)
                                                                  : rect.cutLeft(board.w, sizes::kSliver)));
    return drawTreeOf(side, rect);
  }
  const bool trimmed = !workspace_->presenting() && (!compact() || rect.h >= kRoomForTrim);
  const Rect sentence = trimmed ? rect.cutBottom(kColumnSentenceHeight, sizes::kHair) : Rect{};
  const Legend legend = views_ ? panels_.trees[static_cast<std::size_t>(side)].legend(*views_) : Legend{};
  const bool explained = rect.h >= kRoomForColumnLegend;
  const bool footed = trimmed && views_ && (explained || needsTreeFooter(workspace_, *view(side)) || view(side)->ended);
  const Rect footer =
      footed ? rect.cutBottom(treeFooterHeight(gui_, explained ? std::optional(legend) : std::nullopt, rect.w),
                              sizes::kSliver)
             : Rect{};
  // A board with many rows gets more of the width, and the counts under it go in two columns.
  const bool large = workspace_->board().size().height > kManyRows && rect.w * kLargeBoardShare >= kRoomForCountsInTwo;
  Rect left = rect.cutLeft(std::round(rect.w * (large ? kLargeBoardShare : kColumnBoardShare)), sizes::kSliver);
  const bool counted = !compact() || left.h >= kRoomForCompactCounts;
  const Rect counts = counted ? left.cutBottom(large ? kCountsInTwoHeight
                                                     : (left.h > kRoomForCounts ? kCountsHeight : kLowCountsHeight),
                                               sizes::kGap)
                              : Rect{};
  if (!hasStepInHeading(heading.w))
    drawColumnStep(rect.cutBottom(sizes::kRow - sizes::kSliver).inset(sizes::kGap, 0), side);
  drawBoardOf(side, left);
  drawTreeOf(side, rect);
  if (!views_) return;
  if (counted) drawCounts(gui_, counts.inset(sizes::kSliver, 0), view(side)->trace);
  if (!trimmed) return;
  if (footed && view(side)->ended) {
    EndingCard(gui_, workspace_, commands_, *view(side), footer.w, EndingCard::Detail::Verdict).draw(footer);
  } else if (footed) {
    drawTreeFooter(gui_, workspace_, commands_, footer, *view(side), legend);
  }
  drawSentence(gui_, sentence, *view(side), sizes::kText);
}

void Screens::drawColumns(Rect rect) {
  const bool queues = workspace_->search().breadthFirst() || workspace_->search(Side::Compared).breadthFirst();
  const bool plots = queues ? rect.w >= kRoomForHeldPlot.x && (presented_ || rect.h >= kRoomForHeldPlot.y)
                            : rect.h >= kRoomForAnyHeldPlot && !compact();
  const Rect plot = plots ? rect.cutBottom(kHeldPlotHeight, sizes::kGap) : Rect{};
  place(Msg::TheLeftSearch,
        upright() ? rect.cutTop(std::round((rect.h - sizes::kGap) / 2), sizes::kGap)
                  : rect.cutLeft(std::round((rect.w - sizes::kGap) / 2), sizes::kGap),
        [&](Rect inside) { drawColumn(inside, Side::Main); });
  place(Msg::TheRightSearch, rect,
        [&](Rect inside) { gui_.scoped(kComparedScope, [&] { drawColumn(inside, Side::Compared); }); });
  if (!plots) return;
  place(Msg::HeldTitle, plot, [&](Rect inside) {
    inside = gui_.panel(inside);
    Rect top = Rect(inside).cutTop(sizes::kRow);
    gui_.takeCorner(top);
    if (views_) drawHeldPlot(gui_.scene(), inside.cutLeft(top.w), views_->main.trace, view(Side::Compared)->trace);
  });
}

void Screens::drawCompareScreen(Rect rect) {
  const Rect transport = cutTransport(rect);
  Rect row = rect.cutTop(sizes::kControl, sizes::kGap);
  std::vector<Tool> tools{
      {Msg::FirstDifference, say(row.w >= kRoomForTreeTools ? Msg::FirstDifferenceButton : Msg::DifferenceButton)}};
  if (row.w >= kRoomForAllTools) tools.push_back({Msg::AddStop, say(Msg::AddStopButton)});
  const std::vector<Tool> forTrees = row.w >= kRoomForTreeTools ? treeTools() : std::vector<Tool>{};
  Rect buttons =
      row.cutRight(commands_.widthOf(tools) + (forTrees.empty() ? 0 : sizes::kPadding + commands_.widthOf(forTrees)));
  drawBoardHeading(gui_, workspace_, commands_, row.inset(sizes::kGap, 0).cutLeft(kWidestBoardHeading),
                   workspace_->boardTitle());
  commands_.buttonsLeft(buttons, tools);
  commands_.buttonsRight(buttons, forTrees);
  body_ = rect;
  drawColumns(rect);
  drawSearchTransport(transport);
}

}  // namespace curling
