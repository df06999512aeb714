#include "ui/present_layout.h"

#include "scene/heat_scene.h"

namespace curling {
namespace {

constexpr Vec kRulerRoom{23, 19};
constexpr Vec kPanelMargins{2 * sizes::kPadding, 2 * sizes::kGap};
constexpr float kPlainBoardShare = 0.4F;
constexpr float kWideBoardShare = 0.56F;
constexpr float kNarrowestPresentedTree = 280;
constexpr float kPresentedHeldWidth = 300;
constexpr float kComparedBoardShare = 0.52F;  // Of a column.
constexpr float kAroundComparedBoard = 38;
constexpr float kComparedPlotHeight = 92;
constexpr float kRoomForCodeUnderBoard = 190;
constexpr float kRoomForHeldUnderBoard = 150;

}  // namespace

PresentLayout::PresentLayout(WorkspaceRef workspace, Rect area) : workspace_(workspace), lowest_(area.h) {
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
  for (const Stop& stop : workspace->stops()) {
    if (!stop.slide && !stop.runStep) makeRoomFor(stop.view, stop.question || stop.ask);
  }
  const Vec room = Vec{width, lowest_} - kPanelMargins - kRulerRoom;
  cell_ = std::min({room.x / toFloat(size.width), room.y / toFloat(size.height), BoardLayout::kLargestCell});
}

Vec PresentLayout::boardSize() const {
  const Size size = workspace_->board().size();
  return Vec{toFloat(size.width), toFloat(size.height)} * cell_ + kRulerRoom +
         Vec{0, workspace_->viewSettings().heat ? kHeatKeyHeight : 0};
}

Rect PresentLayout::boardIn(Rect room) const {
  const Vec size = boardSize();
  return Rect::around(room.cutTop(std::max(lowest_, size.y)).centre(), size.x, size.y);
}

PresentLayout::Places PresentLayout::placesIn(Rect area) const {
  const ViewSettings& view = workspace_->viewSettings();
  const Vec board = boardSize() + kPanelMargins;
  Rect left = area.cutLeft(std::ceil(board.x), sizes::kGap);
  const float spare = left.h - board.y - sizes::kGap;
  Places places;
  if (view.code && wide_ && spare >= kRoomForCodeUnderBoard) {
    places.code = left.cutBottom(spare, sizes::kGap);
  } else if (view.stack && spare >= kRoomForHeldUnderBoard) {
    places.held = left.cutBottom(spare, sizes::kGap);
  }
  if (view.code && places.code.w == 0)
    places.code = area.cutRight(std::min(kPresentedCodeWidth, area.w - kNarrowestPresentedTree), sizes::kGap);
  // Beside the code there is no fourth column, so the stack then shares the tree's.
  if (view.stack && places.held.w == 0)
    places.held = view.code ? area.cutBottom(std::round(area.h * 0.42F), sizes::kGap)
                            : area.cutRight(std::min(kPresentedHeldWidth, area.w / 2), sizes::kGap);
  places.board = left;
  places.tree = area;
  return places;
}

}  // namespace curling
