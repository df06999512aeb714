#include "general/drawing/scene.h"

namespace curling {

// The curve drops most of the way before it turns, to pass under the folded siblings of the parent.
std::array<Vec, 4> curveOf(const Shape& edge) {
  const float drop = edge.b.y - edge.a.y;
  return {edge.a, edge.a + Vec{0, drop * 0.95F}, edge.b - Vec{0, drop * 0.5F}, edge.b};
}

Vec pointOn(std::array<Vec, 4> curve, float t) {
  for (int count = 3; count > 0; --count) {
    for (int i = 0; i < count; ++i) curve[i] = lerp(curve[i], curve[i + 1], t);
  }
  return curve[0];
}

void Scene::clear() {
  shapes_.clear();
  texts_.clear();
}

void Scene::add(Shape::Kind kind, Rect rect, Pen pen, float radius) {
  if (pen.color.a == 0 || rect.w <= 0 || rect.h <= 0) return;
  shapes_.push_back(
      {kind, rect.corner(), {rect.right(), rect.bottom()}, pen, std::min({radius, rect.w / 2, rect.h / 2})});
}

void Scene::cross(Vec centre, float radius, Pen pen) {
  line(centre - Vec{radius, radius}, centre + Vec{radius, radius}, pen);
  line(centre - Vec{radius, -radius}, centre + Vec{radius, -radius}, pen);
}

void Scene::chevron(Vec tip, Dir dir, float length, Pen pen) {
  const Vec back = unitOf(dir) * -length;
  line(tip, tip + back + Vec{back.y, back.x}, pen);
  line(tip, tip + back - Vec{back.y, back.x}, pen);
}

void Scene::text(Vec at, std::string text, const TextStyle& style) {
  constexpr float kSmallestLegible = 6;
  if (text.empty() || style.color.a == 0 || style.size < kSmallestLegible) return;
  std::ranges::replace_if(text, [](char c) { return c >= 0 && c < ' '; }, ' ');
  texts_.push_back({at, std::move(text), style});
}

}  // namespace curling
