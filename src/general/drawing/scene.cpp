#include "general/drawing/scene.h"
#include "general/language/characters.h"

namespace curling {
namespace {

constexpr std::size_t kLongestLine = 1200;  // This many bytes are more than fit on a line of any picture.

std::size_t linesWithin(Rect rect, const TextStyle& style) {
  return std::max<std::size_t>(1, static_cast<std::size_t>((rect.h + 2) / style.pitch()));
}

}  // namespace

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

std::size_t Scene::fittingLength(std::string_view text, float width, const TextStyle& style) const {
  const auto whole = [&](std::size_t length) {
    while (length > 0 && isInsideCharacter(text, length)) --length;
    return length;
  };
  std::size_t fits = 0;
  std::size_t tooLong = std::min(text.size(), kLongestLine) + 1;
  for (std::size_t length = tooLong - 1; tooLong - fits > 1; length = (fits + tooLong) / 2) {
    if (widthOf(text.substr(0, whole(length)), style) <= width + 0.5F) {
      fits = length;
    } else {
      tooLong = length;
    }
  }
  return whole(fits);
}

float Scene::label(Rect rect, std::string_view text, const TextStyle& style) {
  std::string shown(text.substr(0, fittingLength(text, rect.w, style)));
  if (shown.size() < text.size())
    shown = shown.substr(0, fittingLength(text, rect.w - widthOf("…", style), style)) + "…";
  const float width = widthOf(shown, style);
  this->text({rect.x + rect.w * shareBefore(style.align), rect.centre().y}, std::move(shown), style);
  return width;
}

std::vector<std::string> Scene::wrap(std::string_view text, float width, const TextStyle& style,
                                     std::size_t mostLines) const {
  std::vector<std::string> lines;
  while (!text.empty() && lines.size() < mostLines) {
    const std::string_view line = text.substr(0, text.substr(0, kLongestLine + 1).find('\n'));
    std::size_t length = fittingLength(line, width, style);
    if (length < line.size()) length = lineBreakWithin(line, length);
    lines.emplace_back(line.substr(0, length));
    text.remove_prefix(length);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

float Scene::heightOf(std::string_view text, float width, const TextStyle& style) const {
  constexpr std::size_t kMostLines = 200;
  return toFloat(wrap(text, width, style, kMostLines).size()) * style.pitch();
}

void Scene::centredLines(Rect rect, const std::vector<std::string>& lines, const TextStyle& style) {
  float y = rect.centre().y - style.pitch() * toFloat(lines.size()) / 2;
  for (const std::string& line : lines) {
    label({rect.x, y, rect.w, style.pitch()}, line, style);
    y += style.pitch();
  }
}

bool Scene::fitParagraph(Rect rect, std::string_view text, TextStyle style, float smallest) {
  while (true) {
    const std::size_t room = linesWithin(rect, style);
    const std::vector<std::string> lines = wrap(text, rect.w, style, room + 1);
    if (lines.size() <= room) {
      centredLines(rect, lines, style);
      return true;
    }
    if (style.size <= smallest) return false;
    style.size = std::max(style.size - 1, smallest);
  }
}

void Scene::paragraph(Rect rect, std::string_view text, const TextStyle& style) {
  if (fitParagraph(rect, text, style, sizes::kTinyText)) return;
  std::vector<std::string> lines = wrap(text, rect.w, style, linesWithin(rect, style));
  lines.back() += " …";
  centredLines(rect, lines, style);
}

}  // namespace curling
