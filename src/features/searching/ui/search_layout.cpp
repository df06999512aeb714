// This file arranges the panels of Search mode.
#include "app/ui/panels/transport_panel.h"
#include "app/ui/screens.h"
#include "features/presenting/ui/stop_list.h"
#include "features/searching/ui/code_panel.h"
#include "features/searching/ui/counts_panel.h"
#include "features/searching/ui/search_panels.h"

namespace curling {
namespace {

constexpr float kNarrowestLeft = 290;
constexpr float kNarrowestTree = 332;
constexpr float kNarrowestRight = 258;
constexpr float kWholeStrategies = 222;  // At this height, the whole list is in view.

// Each panel gets a tab. The counts go under the stack if there is room, and otherwise get a tab too.
Layout searchTabs(ScreenContext& screen, const std::vector<Panel>& panels) {
  const Panel held = heldPanel(screen);
  std::optional<Msg>& chosen = screen.panels.searchPane;
  if (chosen == Msg::StackPane || chosen == Msg::QueuePane) chosen = held.name;
  std::vector<Layout> roomy;
  std::vector<Layout> low;
  for (const Panel& panel : panels) {
    roomy.push_back(split(Edge::Bottom, fixed(96), onlyIf(panel.name == held.name, countsPanel(screen)), panel));
    low.emplace_back(panel);
  }
  low.emplace_back(countsPanel(screen));
  return firstThatFits({tabs(chosen, std::move(roomy)), tabs(chosen, std::move(low))});
}

Layout compactSearch(ScreenContext& screen) {
  const Panel board = boardPanel(screen);
  const Panel tree = treePanel(screen);
  const std::vector others{strategyPanel(screen), codePanel(screen), heldPanel(screen)};
  const Layout boardBesideTabs = halves(Edge::Left, board, searchTabs(screen, others));
  return firstThatFits({
      onlyIf(screen.upright(), split(Edge::Top, {.share = 0.46F, .least = board.minimum.y}, boardBesideTabs, tree)),
      split(Edge::Left, fixed(board.minimum.x), board,
            split(Edge::Right, fixed(board.minimum.x), searchTabs(screen, others), tree)),
      split(screen.firstEdge(), {.share = screen.upright() ? 0.38F : 0.42F}, board,
            searchTabs(screen, {tree, others[0], others[1], others[2]})),
  });
}

// The left column is as wide as the board needs. A board with many rows also takes the column's whole height.
struct BoardRoom {
  float width = 0;
  bool tall = false;
};

BoardRoom roomForBoard(Size size, float windowWidth, float height, float strategiesHeight) {
  constexpr Vec kAroundBoard{50, 100};
  constexpr float kLargestShare = 0.43F;
  constexpr float kAmpleCell = 38;
  constexpr int kMostRowsOverStrategies = 8;
  const auto cellWithin = [&](float room) {
    return std::min({(room - kAroundBoard.y) / toFloat(size.height),
                     (windowWidth * kLargestShare - kAroundBoard.x) / toFloat(size.width), kAmpleCell});
  };
  const float cramped = cellWithin(height - strategiesHeight - sizes::kGap);
  const bool tall = size.height > kMostRowsOverStrategies && cramped < kComfortableCell && cellWithin(height) > cramped;
  return {(tall ? cellWithin(height) : cramped) * toFloat(size.width) + kAroundBoard.x, tall};
}

Layout rightColumn(ScreenContext& screen, float height, bool holdsStrategies) {
  struct Sizes {
    float leastHeight;
    float counts;
    float codeLine;
  };
  constexpr std::array<Sizes, 3> kSizes{{{780, 160, 24}, {640, 144, 19}, {0, 92, 16}}};
  constexpr float kLowestStack = 100;
  const Sizes chosen = *std::ranges::find_if(kSizes, [&](const Sizes& each) { return height >= each.leastHeight; });
  const Length code{
      .share = 0.52F, .most = codePanelHeight(screen.code, chosen.codeLine), .leaves = chosen.counts + kLowestStack};
  return split(Edge::Top, code, codePanel(screen),
               holdsStrategies ? searchTabs(screen, {heldPanel(screen), strategyPanel(screen)})
                               : split(Edge::Bottom, fixed(chosen.counts), countsPanel(screen), heldPanel(screen)));
}

// The panels share the room according to their contents, until the user drags a splitter.
Layout deskSearch(ScreenContext& screen, Rect room) {
  const auto splitter = [&](Msg name, float Splits::* member, float wanted) {
    float& share = screen.settings.splits.*member;
    return Splitter{name, &share, share == Splits{}.*member ? wanted : 0};
  };
  const float width = screen.gui.screen().w;
  const float strategies = room.h >= 430 ? kWholeStrategies : 132;
  const BoardRoom board = roomForBoard(screen.workspace->board().size(), width, room.h, strategies);
  const bool strategiesUnderTree = board.tall && room.h >= 660;
  const float codeWidth = std::max(codePanelWidth(screen.gui, screen.code), board.tall ? kNarrowestLeft : 0);

  const Length left{.of = width,
                    .least = kNarrowestLeft,
                    .leaves = kNarrowestTree + kNarrowestRight + 2 * sizes::kGap,
                    .splitter = splitter(Msg::LeftSplitter, &Splits::left, board.width)};
  const Length right{.of = width,
                     .least = kNarrowestRight,
                     .leaves = kNarrowestTree + sizes::kGap,
                     .splitter = splitter(Msg::RightSplitter, &Splits::right, std::min(codeWidth, width * 0.26F))};
  const Length overStrategies{
      .least = 150,
      .leaves = strategies,
      .splitter = splitter(Msg::BoardSplitter, &Splits::board, room.h - strategies - sizes::kControl)};
  const Layout leftColumn =
      board.tall ? boardPanel(screen) : split(Edge::Top, overStrategies, boardPanel(screen), strategyPanel(screen));
  const Layout middleColumn = split(Edge::Bottom, fixed(kWholeStrategies),
                                    onlyIf(strategiesUnderTree, strategyPanel(screen)), treePanel(screen));
  return split(
      Edge::Left, left, leftColumn,
      split(Edge::Right, right, rightColumn(screen, room.h, board.tall && !strategiesUnderTree), middleColumn));
}

// On a small screen, the tree and the code take turns beside the board.
Layout compactSimpleSearch(ScreenContext& screen) {
  const Panel board = boardPanel(screen);
  const Panel tree = treePanel(screen);
  const Panel code = codePanel(screen);
  const Length boardLength{.share = 0.37F};
  return firstThatFits({
      onlyIf(screen.upright(),
             split(Edge::Top, {.share = 0.46F, .least = board.minimum.y}, halves(Edge::Left, board, code), tree)),
      split(Edge::Left, {.share = 0.32F, .least = board.minimum.x}, board,
            split(Edge::Right, fixed(code.minimum.x), code, tree)),
      split(screen.firstEdge(), boardLength, board, tabs(screen.panels.searchPane, {tree, code})),
  });
}

Layout simpleSearch(ScreenContext& screen, Rect room) {
  constexpr float kSmallestBoardShare = 0.32F;
  const float board = roomForBoard(screen.workspace->board().size(), room.w, room.h, 0).width;
  const Length left{.share = kSmallestBoardShare, .least = board, .leaves = kNarrowestTree + kNarrowestRight};
  const Length right{.least = std::max(std::min(codePanelWidth(screen.gui, screen.code) + sizes::kRow, room.w * 0.28F),
                                       kNarrowestRight),
                     .leaves = kNarrowestTree};
  const Panel offer = lessonOfferPanel(screen);
  const Layout code = split(Edge::Bottom, fixed(offer.minimum.y),
                            onlyIf(!screen.workspace->entry().stops.empty(), withoutMaximising(offer)),
                            withoutCorner(codePanel(screen)));
  return split(Edge::Left, left, withoutCorner(boardPanel(screen)), split(Edge::Right, right, code, treePanel(screen)));
}

}  // namespace

Layout searchLayout(ScreenContext& screen) {
  if (screen.simple()) {
    const auto wide = [&screen](Rect room) { return simpleSearch(screen, room); };
    return aboveTransport(screen, asBody(screen.compact() ? compactSimpleSearch(screen) : forRoom(wide)));
  }
  const auto atDesk = [&screen](Rect room) { return deskSearch(screen, room); };
  return aboveTransport(screen, asBody(screen.compact() ? compactSearch(screen) : forRoom(atDesk)));
}

}  // namespace curling
