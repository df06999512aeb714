#pragma once

#include <algorithm>
#include <cmath>

namespace curling {

struct Vec {
  float x = 0;
  float y = 0;
  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }
  float length() const { return std::sqrt(x * x + y * y); }
  bool operator==(const Vec&) const = default;
};

inline Vec lerp(Vec from, Vec to, float amount) { return from + (to - from) * amount; }

template <typename Number>
constexpr float toFloat(Number number) {
  return static_cast<float>(number);
}

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(Vec centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }
  bool operator==(const Rect&) const = default;
  float right() const { return x + w; }
  float bottom() const { return y + h; }
  Vec corner() const { return {x, y}; }
  Vec centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(Vec point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }
  bool overlaps(Rect other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  Rect inset(float across, float down) const {
    return around(centre(), std::max(w - 2 * across, 0.0F), std::max(h - 2 * down, 0.0F));
  }
  Rect inset(float margin) const { return inset(margin, margin); }

  // This returns the strip of the given height across the rectangle's middle.
  Rect middle(float height) const { return inset(0, (h - height) / 2); }

  // Each of these takes a strip off the rectangle and returns it. A further strip of size `gap` is thrown away.
  Rect cutTop(float height, float gap = 0) { return {x, takeFront(y, h, height, gap), w, height}; }
  Rect cutLeft(float width, float gap = 0) { return {takeFront(x, w, width, gap), y, width, h}; }
  Rect cutBottom(float height, float gap = 0) { return {x, takeBack(y, h, height, gap), w, height}; }
  Rect cutRight(float width, float gap = 0) { return {takeBack(x, w, width, gap), y, width, h}; }

 private:
  static float takeFront(float& start, float& length, float& taken, float gap) {
    const float strip = start;
    taken = std::clamp(taken, 0.0F, std::max(length, 0.0F));
    const float used = std::min(taken + gap, length);
    start += used;
    length -= used;
    return strip;
  }
  static float takeBack(float start, float& length, float& taken, float gap) {
    taken = std::clamp(taken, 0.0F, std::max(length, 0.0F));
    const float strip = start + length - taken;
    length -= std::min(taken + gap, length);
    return strip;
  }
};

// This returns where `amount` lies between two marks, from 0 to 1.
inline float phase(float amount, float from, float to) { return std::clamp((amount - from) / (to - from), 0.0F, 1.0F); }
inline float easeOut(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
inline float easeInOut(float t) { return t * t * (3 - 2 * t); }

// This moves a value `share` of the way to its target, or onto it if it is close. It returns true until it arrives.
template <typename Real>
bool approach(Real& value, Real target, float share, Real closeEnough) {
  value += (target - value) * share;
  if (std::abs(target - value) < closeEnough) value = target;
  return value != target;
}

}  // namespace curling
