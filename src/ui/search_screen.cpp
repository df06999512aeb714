// One search at the desk. The panels share the space by what each has to show, unless the user has pulled a splitter.
#include "ui/panels/code_panel.h"
#include "ui/panels/counts_panel.h"
#include "ui/panels/ending_card.h"
#include "ui/panels/stop_words.h"
#include "ui/panels/transport_panel.h"
#include "ui/screens.h"

namespace curling {
namespace {

constexpr float kNarrowestLeft = 290;
constexpr float kNarrowestTree = 332;
constexpr float kNarrowestRight = 258;
constexpr float kMostBoardShare = 0.43F;
constexpr float kMostCodeShare = 0.26F;
constexpr float kLowestBoard = 150;
constexpr Vec kAroundBoard{50, 100};
constexpr float kComfortableCell = 26;
constexpr float kAmpleCell = 38;
constexpr int kMostRowsOverStrategies = 8;  // A board with no more keeps them under it, whatever its cells come to.
constexpr float kLowestStrategies = 132;
constexpr float kWholeStrategies = 222;  // With all of its list in view.
constexpr float kRoomForWholeStrategies = 430;
constexpr float kRoomForStrategiesUnderTree = 660;
constexpr float kCodeShare = 0.52F;  // At most.
constexpr float kLowestStack = 100;
constexpr float kCellShareBesideCard = 0.72F;
constexpr float kRoomForTreeHeading = 260;
constexpr float kRoomForWholeCard = 400;
constexpr float kMostStopShare = 0.7F;
constexpr float kFollowWidth = 56;
constexpr float kRoomForTreeTitle = 450;
constexpr float kRoomForShortTreeTitle = 380;

// The right column, by the height that it has.
struct RightColumn {
  float needs;
  float counts;
  float codeLine;
};
constexpr std::array<RightColumn, 3> kRightColumns{{{780, 160, 24}, {640, 144, 19}, {0, 92, 16}}};

}  // namespace

void Screens::drawBoardPane(Rect rect) {
  drawBoardPanel(gui_, workspace_, commands_, panels_.boards[0].window(), rect, [&](Rect inside) {
    if (!showsEndingCard()) return drawBoardOf(Side::Main, inside);
    // The card goes under the board unless that would shrink it much. The tree's panel, drawn later, then takes it.
    const EndingCard card(gui_, workspace_, commands_, views_->main, inside.w + 2 * sizes::kSliver,
                          EndingCard::Detail::All);
    Rect above = inside;
    const Rect below = above.cutBottom(card.height(), sizes::kGap);
    const Size size = workspace_->board().size();
    endingCardShown_ = below.h == card.height() &&
                       BoardLayout(size, above).cell >= kCellShareBesideCard * BoardLayout(size, inside).cell &&
                       BoardLayout(size, above).cell >= std::min(kComfortableCell, BoardLayout(size, inside).cell);
    drawBoardOf(Side::Main, endingCardShown_ ? above : inside);
    if (endingCardShown_) card.draw(below.inset(-sizes::kSliver, 0));
  });
}

bool Screens::showsEndingCard() const {
  return views_ && views_->main.ended && !endingCardShown_ && wordsOfStop(*workspace_).empty();
}

void Screens::drawTreePanel(Rect rect) {
  const bool low = rect.h < kRoomForTreeHeading;
  const std::string title = rect.w > kRoomForTreeTitle ? say(Msg::ExplorationTree)
                                                       : (rect.w > kRoomForShortTreeTitle ? say(Msg::TreeDrawing) : "");
  Rect heading;
  rect = low ? gui_.panel(rect) : gui_.panel(rect, title, &heading);
  if (!low) commands_.buttonsRight(heading, treeTools(heading.w >= commands_.widthOf(treeTools())));
  // The one tool that a low panel has room for is the way back from a pan or a zoom.
  if (low && !panels_.trees[0].fitting())
    commands_.button(treeTools().front(), rect.cutRight(kFollowWidth).cutTop(sizes::kControl));
  if (!views_) return drawTreeOf(Side::Main, rect);

  std::optional<EndingCard> card;
  if (showsEndingCard()) {
    using Detail = EndingCard::Detail;
    card.emplace(gui_, workspace_, commands_, views_->main, rect.w,
                 low ? Detail::Verdict : (rect.h >= kRoomForWholeCard ? Detail::All : Detail::Offers));
  }
  const Rect cardPlace = card ? rect.cutBottom(card->height(), sizes::kSliver) : Rect{};
  const Legend legend = panels_.trees[0].legend(*views_);
  const bool footed = card ? rect.h >= kRoomForTreeHeading : !low || needsTreeFooter(workspace_, views_->main);
  const Rect footer =
      rect.cutBottom(footed ? std::max(treeFooterHeight(gui_, low ? std::nullopt : std::optional(legend), rect.w),
                                       std::min(stopCardHeight(gui_, workspace_, rect.w), rect.h * kMostStopShare))
                            : 0);
  const bool taken = workspace_->viewSettings().wholeTree || workspace_->explorer().looking();
  const float covered = taken ? 0 : panels_.welcome.height(gui_, rect, views_->main);
  panels_.trees[0].draw(rect, views(), covered);
  if (footed) drawTreeFooter(gui_, workspace_, commands_, footer, views_->main, legend);
  if (card) card->draw(cardPlace);
  if (covered > 0) panels_.welcome.draw(gui_, commands_, rect, covered);
}

void Screens::drawSearchPane(Msg pane, Rect rect) {
  place(pane, rect, [&](Rect inside) {
    if (pane == Msg::BoardPane) drawBoardPane(inside);
    if (pane == Msg::TreePane) drawTreePanel(inside);
    if (pane == Msg::SearchPane) panels_.strategy.draw(inside);
    if (pane == Msg::CodePane) drawCodePanel(gui_, workspace_, commands_, inside, code_, settings_.code, view());
    if (pane == Msg::CountsPane) drawCountsPanel(gui_, inside, view());
    if (pane == Msg::StackPane) panels_.stack.draw(inside, view(), code_);
    if (pane == Msg::QueuePane) panels_.queue.draw(inside, view());
  });
}

void Screens::drawSearchScreen(Rect rect) {
  const Rect transport = cutTransport(rect);
  compact() ? drawCompactSearchPanes(rect) : drawDeskSearchPanes(rect);
  drawSearchTransport(transport);
}

void Screens::drawSearchTransport(Rect rect) {
  place(Msg::TimelineDrawing, rect,
        [&](Rect inside) { drawTransportPanel(gui_, workspace_, commands_, panels_.timelines, inside, views()); });
}

void Screens::drawDeskSearchPanes(Rect rect) {
  const float width = gui_.screen().w;
  const Size size = workspace_->board().size();
  const float strategies = rect.h >= kRoomForWholeStrategies ? kWholeStrategies : kLowestStrategies;
  const auto cellWithin = [&](float height) {
    return std::min({(height - kAroundBoard.y) / toFloat(size.height),
                     (width * kMostBoardShare - kAroundBoard.x) / toFloat(size.width), kAmpleCell});
  };
  // A board with many rows takes the whole height.
  const float cramped = cellWithin(rect.h - strategies - sizes::kGap);
  const bool tall = size.height > kMostRowsOverStrategies && cramped < kComfortableCell && cellWithin(rect.h) > cramped;
  const float boardWidth = (tall ? cellWithin(rect.h) : cramped) * toFloat(size.width) + kAroundBoard.x;
  Rect left = cutSplit(Msg::LeftSplitter, rect, Dir::Left, &Splits::left, width,
                       {kNarrowestLeft, rect.w - kNarrowestTree - kNarrowestRight - 2 * sizes::kGap, boardWidth});
  const float codeWidth = std::max(codePanelWidth(gui_, code_), tall ? kNarrowestLeft : 0);
  Rect right =
      cutSplit(Msg::RightSplitter, rect, Dir::Right, &Splits::right, width,
               {kNarrowestRight, rect.w - kNarrowestTree - sizes::kGap, std::min(codeWidth, width * kMostCodeShare)});

  const bool underTree = tall && rect.h >= kRoomForStrategiesUnderTree;
  const Rect board = tall ? left
                          : cutSplit(Msg::BoardSplitter, left, Dir::Up, &Splits::board, left.h,
                                     {kLowestBoard, left.h - strategies, left.h - strategies - sizes::kControl});
  drawSearchPane(Msg::BoardPane, board);
  if (!tall || underTree)
    drawSearchPane(Msg::SearchPane, underTree ? rect.cutBottom(kWholeStrategies, sizes::kGap) : left);
  drawSearchPane(Msg::TreePane, rect);

  const RightColumn column =
      *std::ranges::find_if(kRightColumns, [&](const RightColumn& each) { return right.h >= each.needs; });
  drawSearchPane(Msg::CodePane,
                 right.cutTop(std::min({codePanelHeight(code_, column.codeLine), std::round(right.h * kCodeShare),
                                        right.h - column.counts - kLowestStack}),
                              sizes::kGap));
  if (tall && !underTree) return drawSearchPanes(right, {heldPane(), Msg::SearchPane});
  const Rect counts = right.cutBottom(column.counts, sizes::kGap);
  drawSearchPane(heldPane(), right);
  drawSearchPane(Msg::CountsPane, counts);
}

}  // namespace curling
