// A picture as plain shapes and text, which OpenGL and SVG draw alike. Text lies above the shapes.
#pragma once

#include <functional>

#include "scene/geometry.h"
#include "scene/theme.h"

namespace curling {

enum class Font : std::uint8_t { Regular, Bold, Mono };
enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
  float size = sizes::kText;
  Color color;
  Font font = Font::Regular;
  Align align = Align::Left;
};

struct Text {
  Vec at;  // The middle of the line's height, at its aligned edge.
  std::string text;
  TextStyle style;
};

// How a shape is drawn: filled, or as an outline of some width, whole or dashed.
struct Pen {
  Color color;
  float width = 0;
  float dash = 0;
};

struct Shape {
  enum class Kind : std::uint8_t { Box, Diamond, Triangle, Line, Edge };

  Kind kind = Kind::Box;
  Vec a;  // Opposite corners; the ends of a Line; the parent's and the child's end of an Edge.
  Vec b;
  Pen pen;
  float radius = 0;
};

// The four control points of an Edge's cubic curve.
std::array<Vec, 4> curveOf(const Shape& edge);
Vec pointOn(std::array<Vec, 4> curve, float t);

using MeasureText = std::function<float(std::string_view, Font, float size)>;

class Scene {
 public:
  Scene(const Theme& theme, MeasureText measure) : theme_(&theme), measure_(std::move(measure)) {}

  const Theme& theme() const { return *theme_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  const std::vector<Text>& texts() const { return texts_; }
  void clear();

  void box(Rect rect, Pen pen, float radius = 0) { add(Shape::Kind::Box, rect, pen, radius); }
  void disc(Vec centre, float radius, Pen pen) { box(Rect::around(centre, 2 * radius, 2 * radius), pen, radius); }
  void diamond(Vec centre, float radius, Pen pen) {
    add(Shape::Kind::Diamond, Rect::around(centre, 2 * radius, 2 * radius), pen);
  }
  void triangle(Rect rect, Pen pen) { add(Shape::Kind::Triangle, rect, pen); }
  void line(Vec from, Vec to, Pen pen) { shapes_.push_back({Shape::Kind::Line, from, to, pen}); }
  void edge(Vec parent, Vec child, Pen pen) { shapes_.push_back({Shape::Kind::Edge, parent, child, pen}); }
  void cross(Vec centre, float radius, Pen pen);
  void chevron(Vec tip, Dir dir, float length, Pen pen);

  float widthOf(std::string_view text, const TextStyle& style) const { return measure_(text, style.font, style.size); }
  void text(Vec at, std::string text, const TextStyle& style);
  // One line, aligned within the rectangle and shortened with an ellipsis if need be. Returns its width.
  float label(Rect rect, std::string_view text, const TextStyle& style);
  std::vector<std::string> wrap(std::string_view text, float width, const TextStyle& style) const;
  float heightOf(std::string_view text, float width, const TextStyle& style) const;
  // Wrapped and centred in height, in smaller type if that is what it takes to fit.
  void paragraph(Rect rect, std::string_view text, TextStyle style);

 private:
  void add(Shape::Kind kind, Rect rect, Pen pen, float radius = 0);
  std::size_t fittingLength(std::string_view text, float width, const TextStyle& style) const;

  const Theme* theme_;
  MeasureText measure_;
  std::vector<Shape> shapes_;
  std::vector<Text> texts_;
};

inline Vec unitOf(Dir dir) { return {toFloat(neighbour({}, dir).col), toFloat(neighbour({}, dir).row)}; }

}  // namespace curling
