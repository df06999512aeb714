#include "ui/screens.h"

#include "ui/panels/board_list_panel.h"
#include "ui/panels/code_panel.h"
#include "ui/panels/counts_panel.h"
#include "ui/panels/mistake_banner.h"
#include "ui/panels/stack_panel.h"
#include "ui/panels/transport_panel.h"

namespace curling {
namespace {

constexpr float kTopBarHeight = 32;
constexpr float kModeWidth = 78;
constexpr float kRoomForEvenModes = 1040;
constexpr float kRoomForWholeModeNames = 420;

constexpr float kLowestTransport = 108;
constexpr float kTransportShare = 0.4F;  // At most.
constexpr float kNarrowestLeft = 290;
constexpr float kNarrowestTree = 332;
constexpr float kNarrowestRight = 240;
constexpr float kLowestBoard = 150;
constexpr float kLowestStrategies = 124;
constexpr float kWholeStrategies = 188;  // With all of its list in view.
constexpr float kRoomForWholeStrategies = 400;
constexpr float kCodeShare = 0.64F;  // At most.
constexpr float kTreeFooterHeight = 44;

constexpr float kRoomForTreeHeading = 260;
constexpr float kFollowWidth = 56;
constexpr float kRoomForTreeTitle = 430;

// The right column, by the height that it has.
struct RightColumn {
  float needs;
  float counts;
  float codeLine;
};
constexpr std::array<RightColumn, 3> kRightColumns{{{600, 152, 24}, {500, 132, 19}, {0, 96, 19}}};

struct SideColumn {
  float share;
  float narrowest;
  float widest;
  float widthIn(Rect rect) const { return std::round(std::clamp(rect.w * share, narrowest, widest)); }
};
constexpr SideColumn kBoardListColumn{0.19F, 210, 300};
constexpr SideColumn kDetailsColumn{0.3F, 240, 460};

}  // namespace

Panels::Panels(Gui& gui, WorkspaceRef workspace, const Commands& commands, Dialogs& dialogs, Notices& notices)
    : boards{{{gui, workspace, Side::Main}, {gui, workspace, Side::Compared}}},
      trees{{{gui, workspace, notices, Side::Main}, {gui, workspace, notices, Side::Compared}}},
      timelines{{{gui, workspace}, {gui, workspace}}},
      strategy(gui, workspace, commands, dialogs),
      editor(gui, workspace, commands, notices),
      details(gui, workspace),
      game(gui, workspace, commands),
      runBoards(gui, workspace),
      runTree(gui, workspace),
      source(gui, workspace),
      runTimeline(gui, workspace) {}

Screens::Screens(Gui& gui, WorkspaceRef workspace, const Commands& commands, Notices& notices, Panels& panels,
                 Settings& settings)
    : gui_(gui),
      workspace_(workspace),
      commands_(commands),
      notices_(notices),
      panels_(panels),
      settings_(settings),
      views_(workspace->views()),
      run_(workspace->runView()) {}

void Screens::draw() {
  Rect rect = gui_.screen().inset(sizes::kGap);
  const Screen screen = commands_.screen();
  if (!workspace_->presenting()) drawTopBar(rect.cutTop(kTopBarHeight, sizes::kGap));
  if (screen == Screen::Search || screen == Screen::Compare)
    drawMistakeBanner(gui_, workspace_, commands_, notices_, rect, view());
  if (screen == Screen::Edit || screen == Screen::Try) drawEditScreen(rect, screen == Screen::Try);
  if (screen == Screen::Search) drawSearchScreen(rect);
  if (screen == Screen::Compare) drawCompareScreen(rect);
  if (screen == Screen::Code) drawCodeScreen(rect);
  if (workspace_->presenting()) drawPresentScreen(rect);
  for (const auto& drawSplitter : splitters_) drawSplitter();
}

// Cuts a panel from one side of `rect`, at a share of `whole` that the user can pull in the gap beside it.
Rect Screens::cutSplit(Msg name, Rect& rect, Dir side, float& share, float whole, Extremes length) {
  const auto clamped = [length](float wanted) {
    return std::round(std::min(std::max(wanted, length.least), length.most));
  };
  const auto cut = entryFor(side, std::array{&Rect::cutLeft, &Rect::cutTop, &Rect::cutRight, &Rect::cutBottom});
  const float now = clamped(share * whole);
  const Rect panel = (rect.*cut)(now, 0);
  splitters_.emplace_back([=, this, &share, gap = (rect.*cut)(sizes::kGap, 0)] {
    const float outwards = unitOf(side).x + unitOf(side).y;
    if (const float pulled = gui_.splitter(name, gap); pulled != 0) share = clamped(now - pulled * outwards) / whole;
  });
  return panel;
}

Rect Screens::cutTransport(Rect& rect) {
  if (compact()) return rect.cutBottom(compactTransportHeight(gui_.screen()), sizes::kGap);
  const float height = gui_.screen().h;
  return cutSplit(Msg::BottomSplitter, rect, Dir::Down, settings_.splits.bottom, height,
                  {kLowestTransport + transportExtraHeight(rect.w), height * kTransportShare});
}

void Screens::drawBoardOf(Side side, Rect rect) {
  const auto index = static_cast<std::size_t>(side);
  panels_.boards[index].draw(rect, view(side), panels_.trees[index].preview());
}

void Screens::drawTreeOf(Side side, Rect rect) { panels_.trees[static_cast<std::size_t>(side)].draw(rect, views()); }

void Screens::drawTopBar(Rect rect) {
  const float width = rect.w >= kRoomForEvenModes ? kModeWidth : 0;
  const bool brief = rect.w < kRoomForWholeModeNames;
  const std::vector<Tool> modes{{Msg::EditMode, say(Msg::EditButton), {}, width},
                                {Msg::TryMode, say(brief ? Msg::TryBriefly : Msg::TryIt), {}, width},
                                {Msg::SearchMode, say(Msg::SearchButton), {}, width},
                                {Msg::CompareMode, say(Msg::CompareButton), {}, width},
                                {Msg::CodeMode, say(brief ? Msg::CodeBriefly : Msg::CodeMode)}};
  if (compact()) return drawCompactTopBar(rect, modes);
  rect = rect.middle(sizes::kControl);
  const float modesLeft = rect.centre().x - commands_.widthOf(modes) / 2;
  commands_.menuBar(rect);
  rect.cutLeft(std::round(std::max(modesLeft - rect.x, 0.0F)));
  commands_.buttonsLeft(rect, modes);
  commands_.buttonsRight(rect, {{Msg::OpenGallery, say(Msg::CourseButton), {.flat = true}},
                                {Msg::StartPresenting, say(gui_.advice(Msg::PresentButton, Msg::PresentByTouch))}});
}

void Screens::drawEditScreen(Rect rect, bool trying) {
  if (compact()) return drawCompactEditScreen(rect, trying);
  drawBoardListPanel(gui_, workspace_, commands_, rect.cutLeft(kBoardListColumn.widthIn(rect), sizes::kGap));
  const Rect side = rect.cutRight(kDetailsColumn.widthIn(rect), sizes::kGap);
  if (trying) return panels_.game.draw(rect, side);
  panels_.editor.draw(rect);
  panels_.details.draw(side, view());
}

void Screens::drawTreePanel(Rect rect) {
  const bool low = rect.h < kRoomForTreeHeading;
  const std::string title = rect.w > kRoomForTreeTitle    ? say(Msg::ExplorationTree)
                            : rect.w > kNarrowestTree - 1 ? say(Msg::TreeDrawing)
                                                          : "";
  Rect heading;
  rect = low ? gui_.panel(rect) : gui_.panel(rect, title, &heading);
  if (!low) commands_.buttonsRight(heading, treeTools(workspace_));
  const bool footed = !low || (views_ && needsTreeFooter(workspace_, views_->main));
  const Rect footer = rect.cutBottom(footed ? kTreeFooterHeight : 0);
  // The one tool that a low panel has room for is the way back from a pan or a zoom.
  if (low && !panels_.trees[0].fitting())
    commands_.button(treeTools(workspace_).front(), rect.cutRight(kFollowWidth).cutTop(sizes::kControl));
  drawTreeOf(Side::Main, rect);
  if (!views_) return;
  if (footed) drawTreeFooter(gui_, workspace_, footer, views_->main);
  if (!workspace_->viewSettings().wholeTree) panels_.welcome.draw(gui_, rect, views_->main);
}

void Screens::drawSearchScreen(Rect rect) {
  if (compact()) return drawCompactSearchScreen(rect);
  Splits& splits = settings_.splits;
  const float width = gui_.screen().w;
  const Rect transport = cutTransport(rect);
  Rect left = cutSplit(Msg::LeftSplitter, rect, Dir::Left, splits.left, width,
                       {kNarrowestLeft, rect.w - kNarrowestTree - kNarrowestRight - 2 * sizes::kGap});
  Rect right = cutSplit(Msg::RightSplitter, rect, Dir::Right, splits.right, width,
                        {kNarrowestRight, rect.w - kNarrowestTree - sizes::kGap});
  const float strategies = left.h >= kRoomForWholeStrategies ? kWholeStrategies : kLowestStrategies;
  const Rect board =
      cutSplit(Msg::BoardSplitter, left, Dir::Up, splits.board, left.h, {kLowestBoard, left.h - strategies});
  drawBoardPanel(gui_, workspace_, commands_, board, [&](Rect inside) { drawBoardOf(Side::Main, inside); });
  panels_.strategy.draw(left);
  drawTreePanel(rect);

  const RightColumn column =
      *std::ranges::find_if(kRightColumns, [&](const RightColumn& each) { return right.h >= each.needs; });
  const Rect counts = right.cutBottom(column.counts, sizes::kGap);
  const std::vector<CodeLine> code = listingOf(workspace_->search(), settings_.code);
  drawCodePanel(
      gui_, workspace_, commands_,
      right.cutTop(std::min(codePanelHeight(code, column.codeLine), std::round(right.h * kCodeShare)), sizes::kGap),
      code, view());
  drawStackPanel(gui_, workspace_, right, view());
  drawCountsPanel(gui_, counts, view());
  drawTransportPanel(gui_, workspace_, commands_, panels_.timelines, transport, views());
}

}  // namespace curling
