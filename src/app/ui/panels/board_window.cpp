#include "app/ui/panels/board_window.h"

namespace curling {
namespace {

constexpr float kBoardZoomPerNotch = 1.3F;
constexpr float kFollowedCell = 34;
// The view stays still while the stone is within this fraction of the window on either side of its middle.
constexpr float kLeeway = 0.2F;
constexpr int kSideWithoutZoom = 10;
constexpr float kZoomButtonWidth = 26;

}  // namespace

BoardLayout BoardWindow::layOut(Gui& gui, Size size, Rect area, Cell followed) {
  if (std::exchange(size_, size) != size) zoom_ = {};
  const BoardLayout whole(size, area);
  const Vec target{toFloat(followed.col) + 0.5F, toFloat(followed.row) + 0.5F};
  if (!zoomed() && (notches_ != 0 || closingIn_)) {
    zoom_.centre = target;
    following_ = true;
  }
  zoom_.factor *= std::pow(kBoardZoomPerNotch, std::exchange(notches_, 0));
  if (std::exchange(closingIn_, false) && !zoomed())
    zoom_.factor = std::max(kFollowedCell / whole.cell, kBoardZoomPerNotch);
  const float closest = std::max(BoardLayout::kLargestCell / whole.cell, 2.0F);
  zoom_.factor = zoom_.factor < 1.01F ? 1 : std::min(zoom_.factor, closest);
  // The view stays still while a button is held, because otherwise a paint stroke would continue by itself.
  if (following() && !Gui::buttonHeld()) {
    const Vec leeway = Vec{area.w, area.h} * (kLeeway / (whole.cell * zoom_.factor));
    for (float Vec::* const axis : {&Vec::x, &Vec::y}) {
      const float wanted = std::clamp(zoom_.centre.*axis, target.*axis - leeway.*axis, target.*axis + leeway.*axis);
      if (approach(zoom_.centre.*axis, wanted, gui.easing(), 0.01F)) gui.requestFrame();
    }
  }
  return {size, area, BoardLayout::kLargestCell, zoom_};
}

void BoardWindow::paint(Gui& gui, const BoardLayout& layout, const Gui::Draw& draw) {
  if (!layout.cropped()) return draw();
  drawRulers(gui.scene(), layout);
  gui.clipped(layout.window, draw);
}

void BoardWindow::steer(Gui& gui, const Touch& touch, const BoardLayout& layout, Vec drag) {
  drag = drag + touch.pan + Vec{touch.wheel.x * layout.cell, 0};
  if (!touch.zooms() && (drag == Vec{} || !zoomed())) return;
  const float before = zoom_.factor;
  const float closest = std::max(BoardLayout::kLargestCell / (layout.cell / before), 2.0F);
  zoom_.factor = std::clamp(before * toFloat(touch.zoom(kBoardZoomPerNotch)), 1.0F, closest);
  const Vec fromMiddle = gui.mouse() + drag - layout.window.centre();
  zoom_.centre = layout.inCells(gui.mouse()) - fromMiddle * (before / (layout.cell * zoom_.factor));
  following_ = false;
  gui.requestFrame();
}

void BoardWindow::follow(bool on) {
  following_ = closingIn_ = on;
  if (!on) zoom_ = {};
}

void BoardWindow::drawTools(const Commands& commands, Rect& row) const {
  if (!zoomed() && std::max(size_.width, size_.height) <= kSideWithoutZoom) return;
  commands.buttonsRight(row, {{Msg::ZoomBoardOut, "−", {}, kZoomButtonWidth},
                              {Msg::ZoomBoardIn, "+", {}, kZoomButtonWidth},
                              {Msg::FollowStone, "", {.icon = Icon::Target}, kZoomButtonWidth}});
}

}  // namespace curling
