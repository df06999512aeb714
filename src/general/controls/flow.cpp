#include "general/controls/flow.h"

#include <numeric>

#include "general/drawing/theme.h"

namespace curling {

Flow::Flow(std::vector<float> widths, float room) : widths_(std::move(widths)) {
  constexpr float kSpareMargin = 12;
  float used = 0;
  for (std::size_t index = 0; index < widths_.size(); ++index) {
    const float needed = widths_[index] - kSpareMargin;
    if (used > 0 && used + needed > room) {
      rowEnds_.push_back(index);
      used = 0;
    }
    used += needed + sizes::kSliver;
  }
  rowEnds_.push_back(widths_.size());
}

float Flow::height() const { return toFloat(rowEnds_.size()) * (sizes::kControl + sizes::kSliver) - sizes::kSliver; }

std::vector<Rect> Flow::placesIn(Rect rect) const {
  std::vector<Rect> places;
  for (const std::size_t end : rowEnds_) {
    Rect row = rect.cutTop(sizes::kControl, sizes::kSliver);
    const std::span<const float> inRow = std::span(widths_).first(end).subspan(places.size());
    const float spare = row.w + sizes::kSliver - std::accumulate(inRow.begin(), inRow.end(), 0.0F);
    for (const float width : inRow)
      places.push_back(row.cutLeft(width + spare / toFloat(inRow.size()) - sizes::kSliver, sizes::kSliver));
  }
  return places;
}

}  // namespace curling
