#include "features/searching/ui/search_panels.h"

#include "app/ui/screen_context.h"
#include "features/presenting/ui/stop_words.h"
#include "features/searching/ui/ending_card.h"

namespace curling {
namespace {

constexpr float kCellShareBesideCard = 0.72F;
constexpr float kRoomForOffers = 300;
constexpr float kRoomForHeadingAndWords = 180;
constexpr float kRoomForWholeCard = 400;
constexpr float kMostStopShare = 0.85F;

bool showsEndingCard(const ScreenContext& screen) {
  return screen.views && screen.views->main.ended && !screen.endingCardShown &&
         wordsOfStop(*screen.workspace).text.empty();
}

void drawBoardPane(ScreenContext& screen, Rect rect) {
  drawBoardPanel(screen, rect, [&](Rect inside) {
    if (!showsEndingCard(screen)) return drawBoardOf(screen, Side::Main, inside);
    // The card goes under the board unless that would shrink the board much. In that case the tree's
    // panel, which is drawn later, shows the card.
    const EndingCard card(screen.gui, screen.workspace, screen.commands, screen.views->main,
                          inside.w + 2 * sizes::kSliver, EndingCard::Detail::All);
    Rect above = inside;
    const Rect below = above.cutBottom(card.height(), sizes::kGap);
    const Size size = screen.workspace->board().size();
    screen.endingCardShown =
        below.h == card.height() &&
        BoardLayout(size, above).cell >= kCellShareBesideCard * BoardLayout(size, inside).cell &&
        BoardLayout(size, above).cell >= std::min(kComfortableCell, BoardLayout(size, inside).cell);
    drawBoardOf(screen, Side::Main, screen.endingCardShown ? above : inside);
    if (screen.endingCardShown) card.draw(below.inset(-sizes::kSliver, 0));
  });
}

void drawTreeHeading(ScreenContext& screen, Rect row) {
  drawTreeViewChoice(screen, row);
  if (screen.simple()) return drawStrategyChoice(screen, row);
  const TextStyle style = screen.gui.dim().bold();
  const std::string title = say(Msg::ExplorationTree);
  screen.gui.scene().label(row, screen.gui.scene().widthOf(title, style) <= row.w ? title : say(Msg::TreeDrawing),
                           style);
}

void drawTreePanel(ScreenContext& screen, Rect rect) {
  const bool low = rect.h < kRoomForOffers;
  // In the lowest panel, a stop's words take the heading's room.
  const bool headed = rect.h >= kRoomForHeadingAndWords || wordsOfStop(*screen.workspace).text.empty();
  Rect heading;
  rect = screen.gui.panel(rect, "", headed ? &heading : nullptr);
  if (headed) drawTreeHeading(screen, heading);
  if (!screen.views) return drawTreeOf(screen, Side::Main, rect);

  std::optional<EndingCard> card;
  // On a small screen the tree needs its room more, and the sentence tells the answer.
  if (showsEndingCard(screen) && (!screen.compact() || rect.h >= kRoomForWholeCard)) {
    using Detail = EndingCard::Detail;
    card.emplace(screen.gui, screen.workspace, screen.commands, screen.views->main, rect.w,
                 low ? Detail::Verdict : (rect.h >= kRoomForWholeCard ? Detail::All : Detail::Offers));
  }
  const Rect cardPlace = card ? rect.cutBottom(card->height(), sizes::kSliver) : Rect{};
  const Legend legend = screen.panels.trees[0].legend(*screen.views);
  // Where the tree is low, the footer is there only if it has something to say about this step.
  const float legendRoom = legendHeight(screen.gui.scene(), rect.w, legend) + sizes::kSliver;
  const bool explained = rect.h - legendRoom >= kLowestTreeOverLegend;
  const bool described =
      !card && ((!low && !screen.views->main.ended) || needsTreeFooter(screen.workspace, screen.views->main));
  float footerHeight = explained ? legendRoom : 0;
  if (described) {
    const float stopCard = std::min(stopCardHeight(screen.gui, screen.workspace, rect.w), rect.h * kMostStopShare);
    footerHeight = std::max({footerHeight, kLowestTreeFooter, stopCard});
  }
  const bool taken = screen.workspace->viewSettings().wholeTree || screen.workspace->explorer().looking();
  const float covered = taken ? 0 : screen.panels.welcome.height(screen.gui, rect, screen.views->main);
  // A tree that the welcome hides needs no legend.
  const Rect footer = rect.cutBottom(covered < rect.h - footerHeight ? footerHeight : 0);
  screen.panels.trees[0].draw(rect, screen.allViews(), screen.look, covered);
  if (footer.h > 0 && described) {
    drawTreeFooter(screen.gui, screen.workspace, screen.commands, footer, screen.views->main, legend);
  } else if (footer.h > 0) {
    drawLegend(screen.gui.scene(), footer, legend);
  }
  if (card) card->draw(cardPlace);
  if (covered > 0) screen.panels.welcome.draw(screen.gui, screen.commands, rect, covered);
}

}  // namespace

void drawBoardOf(ScreenContext& screen, Side side, Rect rect) {
  const auto index = static_cast<std::size_t>(side);
  const std::optional<Step> pointedAt = screen.panels.trees[index].takePreview();
  const std::optional<Preview> pinned = side == Side::Main ? screen.panels.pinned.of(screen.view()) : std::nullopt;
  screen.panels.boards[index].draw(rect, screen.view(side), pointedAt ? Preview{*pointedAt} : pinned);
}

void drawTreeOf(ScreenContext& screen, Side side, Rect rect) {
  screen.panels.trees[static_cast<std::size_t>(side)].draw(rect, screen.allViews(), screen.look);
}

Panel boardPanel(ScreenContext& screen) {
  return {Msg::BoardPane, {268, 250}, [&screen](Rect rect) { drawBoardPane(screen, rect); }};
}

Panel treePanel(ScreenContext& screen) {
  return {Msg::TreePane, {268, 0}, [&screen](Rect rect) { drawTreePanel(screen, rect); }};
}

Panel heldPanel(ScreenContext& screen) {
  return screen.workspace->search().breadthFirst() ? queuePanel(screen) : stackPanel(screen);
}

}  // namespace curling
