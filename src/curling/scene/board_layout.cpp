#include "curling/scene/board_layout.h"

namespace curling {
namespace {

constexpr float kRuler = 18;

}  // namespace

BoardLayout::BoardLayout(Size boardSize, Rect area, float largestCell, BoardZoom zoom) : size(boardSize) {
  area.cutLeft(kRuler);
  area.cutTop(kRuler);
  area.cutRight(sizes::kSliver);
  const float exact = std::min({area.w / toFloat(size.width), area.h / toFloat(size.height), largestCell});
  cell = std::max(exact >= 8 ? std::floor(exact) : exact, 0.25F) * zoom.factor;
  ice = Rect::around(area.centre(), cell * toFloat(size.width), cell * toFloat(size.height));
  window = ice;
  const auto place = [&](float Rect::* start, float Rect::* length, float centre) {
    window.*start = ice.*start = std::round(ice.*start);
    if (zoom.factor == 1 || ice.*length <= area.*length) return;
    const float spare = area.*length - ice.*length;
    ice.*start = area.*start + std::clamp(area.*length / 2 - centre * cell, spare, 0.0F);
    window.*start = area.*start;
    window.*length = area.*length;
  };
  place(&Rect::x, &Rect::w, zoom.centre.x);
  place(&Rect::y, &Rect::h, zoom.centre.y);
}

Cell BoardLayout::cellAt(Vec point) const {
  const auto index = [&](float offset) { return static_cast<int>(std::clamp(std::floor(offset), -1e3F, 1e3F)); };
  return {index(inCells(point).y), index(inCells(point).x)};
}

void drawRulers(Scene& scene, const BoardLayout& layout) {
  const TextStyle style{sizes::kTinyText, scene.theme().dim, Font::Regular, Align::Centre};
  const Rect window = layout.window;
  int every = 1;
  for (const int wider : {2, 5, 10, 20}) {
    if (toFloat(every) * layout.cell < 17) every = wider;
  }
  for (int col = 0; col < layout.size.width; col += every) {
    const float x = layout.centreOf({0, col}).x;
    if (x >= window.x && x <= window.right()) scene.text({x, window.y - kRuler / 2}, std::to_string(col), style);
  }
  for (int row = 0; row < layout.size.height; row += every) {
    const float y = layout.centreOf({row, 0}).y;
    if (y >= window.y && y <= window.bottom()) scene.text({window.x - kRuler * 0.6F, y}, std::to_string(row), style);
  }
}

}  // namespace curling
