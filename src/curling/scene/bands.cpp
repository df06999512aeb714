#include "curling/scene/bands.h"

#include <bit>

namespace curling {

void Bands::add(float left, float right, DepthSet depths) {
  if (depths == 0) return;
  const auto columnAt = [&](float x) {
    return std::clamp(static_cast<int>((x - area_.x) / kColumnWidth), 0, static_cast<int>(columns_.size()) - 1);
  };
  for (int column = columnAt(left), last = columnAt(right); column <= last; ++column) columns_[column] |= depths;
}

std::vector<Bands::Run> Bands::runs() const {
  std::vector<Run> runs;
  std::array<float, std::numeric_limits<DepthSet>::digits> starts{};
  DepthSet before = 0;
  for (std::size_t index = 0; index <= columns_.size(); ++index) {
    const DepthSet now = index < columns_.size() ? columns_[index] : 0;
    const float x = std::min(area_.x + toFloat(index) * kColumnWidth, area_.right() + 1);
    for (DepthSet changed = now ^ before; changed != 0; changed &= changed - 1) {
      const int depth = std::countr_zero(changed);
      if (((before >> depth) & 1U) != 0) runs.push_back({depth, starts[depth], x});
      starts[depth] = x;
    }
    before = now;
  }
  return runs;
}

}  // namespace curling
