// Which panels each mode has, and where they go.
#include <imgui.h>

#include "ui/commands.h"
#include "ui/panels/panels.h"

namespace curling {
namespace {

constexpr float kTopBarHeight = 40;

struct Range {
  float least = 0;
  float most = 0;
};

// Cuts a panel from one side of `rect`, at a share of `whole` that the user can drag in the gap beside it.
Rect cutSplit(Ui& ui, Rect& rect, Dir side, float& share, float whole, Range range) {
  const auto clamped = [&](float length) { return std::round(std::min(std::max(length, range.least), range.most)); };
  const auto cut = [&](float length) {
    constexpr std::array kCuts{&Rect::cutLeft, &Rect::cutTop, &Rect::cutRight, &Rect::cutBottom};
    return (rect.*kCuts[static_cast<int>(side)])(length, 0);
  };
  const float length = clamped(share * whole);
  const Rect panel = cut(length);
  const Rect gap = cut(sizes::kGap);
  const Touch touch = ui.gui.touch("Splitter", gap);
  if (!touch.hovered && !touch.held) return panel;
  ImGui::SetMouseCursor(isHorizontal(side) ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  ui.scene().box(gap.inset(3), {ui.theme().push}, 1);
  const Vec pulled = ui.gui.mouse() - gap.centre();
  if (touch.held) share = clamped(length - pulled.x * unitOf(side).x - pulled.y * unitOf(side).y) / whole;
  return panel;
}

Rect cutTransport(Ui& ui, Rect& rect) {
  const float height = ui.gui.screen().h;
  return cutSplit(ui, rect, Dir::Down, ui.workspace.settings.splits.bottom, height, {108, height * 0.4F});
}

void drawSearchScreen(Ui& ui, Rect rect) {
  Splits& splits = ui.workspace.settings.splits;
  const float width = ui.gui.screen().w;
  const Rect transport = cutTransport(ui, rect);
  Rect left = cutSplit(ui, rect, Dir::Left, splits.left, width, {290, width - 620});
  Rect right = cutSplit(ui, rect, Dir::Right, splits.right, width, {240, rect.w - 340});
  const Rect board = cutSplit(ui, left, Dir::Up, splits.board, left.h, {150, left.h - (left.h >= 430 ? 188 : 118)});
  drawTreePanel(ui, rect);  // Before the board, which previews the node under the pointer.
  drawBoardPanel(ui, board);
  drawStrategyPanel(ui, left);
  const bool roomy = right.h >= 600;
  drawCountsPanel(ui, right.cutBottom(roomy ? 152 : (right.h >= 500 ? 132 : 96), sizes::kGap));
  drawCodePanel(ui,
                right.cutTop(std::min(codePanelHeight(ui, roomy ? 24 : 19), std::round(right.h * 0.64F)), sizes::kGap));
  drawStackPanel(ui, right);
  drawTransportPanel(ui, transport);
}

void drawEditScreen(Ui& ui, Rect rect, bool trying) {
  drawPagesPanel(ui, rect.cutLeft(std::round(std::clamp(rect.w * 0.19F, 210.0F, 300.0F)), sizes::kGap));
  const Rect side = rect.cutRight(std::round(std::clamp(rect.w * 0.3F, 240.0F, 460.0F)), sizes::kGap);
  (trying ? drawTryBoard : drawEditPanel)(ui, rect);
  (trying ? drawTryPanel : drawDetailsPanel)(ui, side);
}

void drawNotice(Ui& ui) {
  if (ui.noticeSeconds <= 0) return;
  Scene& scene = ui.scene();
  const Rect screen = ui.gui.screen();
  const TextStyle style{sizes::kText, ui.theme().window, Font::Regular, Align::Centre};
  const float width = std::min(scene.widthOf(ui.notice, style) + 2, screen.w * 0.6F);
  const Rect text = Rect::around({screen.centre().x, kTopBarHeight + 76}, width,
                                 std::min(scene.heightOf(ui.notice, width, style), 80.0F));
  ui.gui.flush();
  scene.box(text.inset(-sizes::kPadding, -sizes::kGap), {ui.theme().text}, sizes::kPanelRadius);
  scene.paragraph(text, ui.notice, style);
}

}  // namespace

void drawScreen(Ui& ui) {
  Rect rect = ui.gui.screen().inset(sizes::kGap);
  const Screen screen = screenOf(ui.workspace);
  ui.preview.reset();
  if (ui.routeShownAt != ui.playback().step()) ui.routeShownAt.reset();
  ui.welcome = ui.welcome && ui.playback().atStart();
  if (screen != Screen::Present) drawTopBar(ui, rect.cutTop(kTopBarHeight - sizes::kGap, sizes::kGap));
  if (screen == Screen::Search || screen == Screen::Compare) drawMistakeBanner(ui, rect);
  switch (screen) {
    case Screen::Edit:
    case Screen::Try:
      drawEditScreen(ui, rect, screen == Screen::Try);
      break;
    case Screen::Search:
      drawSearchScreen(ui, rect);
      break;
    case Screen::Present:
      drawPresentScreen(ui, rect);
      break;
    case Screen::Compare:
      drawTransportPanel(ui, cutTransport(ui, rect));
      drawCompareColumns(ui, rect);
  }
  drawNotice(ui);
}

}  // namespace curling
