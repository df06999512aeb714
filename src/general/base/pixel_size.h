#pragma once

namespace curling {

struct PixelSize {
  int width = 0;
  int height = 0;

  bool operator==(const PixelSize&) const = default;
  constexpr int area() const { return width * height; }
  constexpr int indexOf(int x, int y) const { return y * width + x; }
};

}  // namespace curling
