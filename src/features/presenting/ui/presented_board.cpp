#include "features/presenting/ui/presented_board.h"

#include "curling/scene/heat_scene.h"

namespace curling {
namespace {

constexpr Vec kRulerRoom{23, 19};
constexpr Vec kPanelMargins{2 * sizes::kPadding, 2 * sizes::kGap};
constexpr float kPlainBoardShare = 0.4F;
constexpr float kWideBoardShare = 0.56F;
constexpr float kComparedBoardShare = 0.52F;  // This is a share of one column's width.
constexpr float kAroundComparedBoard = 38;
constexpr float kComparedPlotHeight = 92;

}  // namespace

PresentedBoard::PresentedBoard(WorkspaceRef workspace, Rect area) : workspace_(workspace), lowest_(area.h) {
  const Size size = workspace->board().size();
  wide_ = size.width >= 4 * size.height;
  float width = area.w * (wide_ ? kWideBoardShare : kPlainBoardShare);
  const auto makeRoomFor = [&](const ViewSettings& view, bool asks) {
    float height = area.h - (asks ? kQuestionHeight - kPlainCaptionHeight : 0) - (view.heat ? kHeatKeyHeight : 0);
    if (view.compare) {
      width = std::min(width, (area.w - sizes::kGap) / 2 * (wide_ ? 1 : kComparedBoardShare));
      height -=
          kAroundComparedBoard + (view.search.breadthFirst() || view.compare->breadthFirst() ? kComparedPlotHeight : 0);
    } else if ((view.code || view.stack) && !wide_) {
      width = std::min(width, area.w - (view.code ? kPresentedCodeWidth : kPresentedHeldWidth) -
                                  kNarrowestPresentedTree - 2 * sizes::kGap);
    }
    lowest_ = std::min(lowest_, height);
  };
  makeRoomFor(workspace->viewSettings(), false);
  for (const Stop& stop : workspace->lesson().stops()) {
    if (!stop.slide && !stop.at.runStep) makeRoomFor(stop.view, stop.question || stop.ask);
  }
  const Vec room = Vec{width, lowest_} - kPanelMargins - kRulerRoom;
  cell_ = std::min({room.x / toFloat(size.width), room.y / toFloat(size.height), BoardLayout::kLargestCell});
}

Vec PresentedBoard::boardSize() const {
  const Size size = workspace_->board().size();
  return Vec{toFloat(size.width), toFloat(size.height)} * cell_ + kRulerRoom +
         Vec{0, workspace_->viewSettings().heat ? kHeatKeyHeight : 0};
}

Rect PresentedBoard::boardIn(Rect room) const {
  const Vec size = boardSize();
  return Rect::around(room.cutTop(std::max(lowest_, size.y)).centre(), size.x, size.y);
}

Vec PresentedBoard::panelSize() const { return boardSize() + kPanelMargins; }

}  // namespace curling
