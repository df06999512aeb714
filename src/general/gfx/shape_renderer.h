// A ShapeRenderer draws a scene's shapes as distance fields on quads, from within an ImGui draw list.
#pragma once

#include "general/drawing/scene.h"

struct ImDrawList;
struct ImDrawCmd;

namespace curling {

class ShapeRenderer {
 public:
  // This needs a current OpenGL context, whose end also frees the renderer's objects. It throws std::runtime_error.
  ShapeRenderer();

  // `scale` converts points to the draw list's units.
  void add(ImDrawList& list, std::span<const Shape> shapes, float scale);
  // Before lists are drawn, this sets the part of their plane that is the target, and its pixels per unit.
  void setTarget(Rect plane, float density);
  void clear() { quads_.clear(); }

 private:
  struct Quad {
    Vec centre;
    Vec halfSize;
    Vec axis{1, 0};
    float radius = 0;
    float outline = 0;
    float dash = 0;
    Color color;
  };
  struct Batch {
    ShapeRenderer* renderer = nullptr;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  void addLine(Vec from, Vec to, const Pen& pen);
  void addEdge(const Shape& edge);
  void draw(const Batch& batch, const ImDrawCmd& command);
  // This returns the whole pixels inside a large box that need no shading: all of one colour, or all empty.
  static std::optional<Rect> plainInsideOf(const Quad& quad);
  void drawAround(Rect inside, const Quad& quad, std::size_t index, Rect clip) const;
  void scissor(Rect pixels) const;
  void makeIndicesFor(std::size_t count);

  std::vector<Quad> quads_;
  Rect plane_;
  float density_ = 1;
  unsigned program_ = 0;
  unsigned vertexArray_ = 0;
  unsigned buffer_ = 0;
  unsigned indexBuffer_ = 0;
  std::size_t indexedQuads_ = 0;
  std::vector<Quad> corners_;
};

}  // namespace curling
