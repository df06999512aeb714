// A Scene is a picture made of plain shapes and text, which OpenGL and SVG draw alike. Text lies above the shapes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "general/base/direction.h"
#include "general/base/enums.h"
#include "general/drawing/geometry.h"
#include "general/drawing/theme.h"
#include "general/language/formatted_text.h"

namespace curling {

enum class Font : std::uint8_t { Regular, Bold, Mono };
enum class Align : std::uint8_t { Left, Centre, Right };
// This returns the share of a line that lies to the left of where it is aligned.
constexpr float shareBefore(Align align) { return entryFor(align, std::array{0.0F, 0.5F, 1.0F}); }

struct TextStyle {
  float size = sizes::kText;
  Color color;
  Font font = Font::Regular;
  Align align = Align::Left;

  TextStyle bold() const { return {size, color, Font::Bold, align}; }
  TextStyle in(Color other) const { return {size, other, font, align}; }
  TextStyle aligned(Align other) const { return {size, color, font, other}; }
  float pitch() const { return size * sizes::kLineSpacing; }
};

struct Text {
  Vec at;  // This is the middle of the line's height, at its aligned edge.
  std::string text;
  TextStyle style;
};

// The rectangles are measured from the paragraph's top left corner.
struct WrappedParagraph {
  struct Line {
    FormattedText text;
    Rect rect;
    TextStyle style;
  };

  std::vector<Line> lines;
  std::vector<Rect> codeBlocks;
  float height = 0;
};

// A Pen says how a shape is drawn: filled, or as an outline of some width, solid or dashed.
struct Pen {
  Color color;
  float width = 0;
  float dash = 0;
};

struct Shape {
  enum class Kind : std::uint8_t { Box, Diamond, Triangle, Line, Edge };

  Kind kind = Kind::Box;
  // The points `a` and `b` are opposite corners, the ends of a Line, or the parent's and the child's end of an Edge.
  Vec a;
  Vec b;
  Pen pen;
  float radius = 0;
};

// This returns the four control points of an Edge's cubic curve.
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

  // The rest is in scene_text.cpp.
  float formattedWidthOf(FormattedView text, const TextStyle& style) const;
  // This draws one line, aligned in the rectangle and shortened with an ellipsis if necessary, and returns its width.
  float label(Rect rect, FormattedView text, const TextStyle& style);
  std::vector<std::string> wrap(std::string_view text, float width, const TextStyle& style,
                                std::size_t mostLines = SIZE_MAX) const;
  WrappedParagraph layOut(FormattedView text, float width, const TextStyle& style,
                          std::size_t mostLines = SIZE_MAX) const;
  void draw(const WrappedParagraph& wrapped, Vec corner, std::optional<Rect> inView = std::nullopt);
  // This measures only the first few hundred lines.
  float heightOf(FormattedView text, float width, const TextStyle& style) const;
  // This draws the text wrapped and centred in height, and shrinks the type as far as `smallest` to make it fit. If it
  // still does not fit, this draws nothing and returns false.
  bool fitParagraph(Rect rect, FormattedView text, TextStyle style, float smallest);
  // This does the same for a picture, which cannot scroll. Text that cannot fit keeps its size and ends in an ellipsis.
  void paragraph(Rect rect, FormattedView text, const TextStyle& style);

 private:
  void add(Shape::Kind kind, Rect rect, Pen pen, float radius = 0);
  void drawRuns(Vec left, FormattedView line, const TextStyle& style);
  std::size_t fittingLength(FormattedView text, float width, const TextStyle& style) const;
  FormattedView takeLine(FormattedView& text, float width, const TextStyle& style) const;
  TextStyle styleOfCodeBlock(std::string_view code, float width, const TextStyle& around) const;

  const Theme* theme_;
  MeasureText measure_;
  std::vector<Shape> shapes_;
  std::vector<Text> texts_;
};

inline Vec unitOf(Dir dir) { return entryFor(dir, std::array<Vec, 4>{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}}); }

}  // namespace curling
