#include "general/gfx/shape_renderer.h"

#include <imgui.h>

#include <numbers>
#include <stdexcept>
#include <utility>

#include "general/gfx/gl.h"
#include "general/gfx/imgui_versions.h"
#include "general/language/catalog.h"
#include "general/platform/resources.h"

namespace curling {
namespace {

GLuint compileProgram() {
  const GLuint program = CURLING_GL(glCreateProgram)();
  for (const auto& [stage, name] : {std::pair{GL_VERTEX_SHADER, "shape.vert"}, {GL_FRAGMENT_SHADER, "shape.frag"}}) {
    const std::string source = Backend::shaderVersion() + ("\nprecision highp float;\n" + std::string(resource(name)));
    const char* const text = source.c_str();
    const GLuint shader = CURLING_GL(glCreateShader)(stage);
    CURLING_GL(glShaderSource)(shader, 1, &text, nullptr);
    CURLING_GL(glCompileShader)(shader);
    CURLING_GL(glAttachShader)(program, shader);
  }
  CURLING_GL(glLinkProgram)(program);
  GLint linked = GL_FALSE;
  CURLING_GL(glGetProgramiv)(program, GL_LINK_STATUS, &linked);
  if (linked == GL_TRUE) return program;
  std::array<char, 1000> log{};
  CURLING_GL(glGetProgramInfoLog)(program, log.size(), nullptr, log.data());
  throw std::runtime_error(say(Msg::ShadersRefused, with<"cause">(log.data())));
}

// The positions count within the batch that is in the vertex buffer.
void drawQuads(std::size_t first, std::size_t end) {
  if (first == end) return;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
  const void* const offset = reinterpret_cast<void*>(6 * first * sizeof(GLuint));
  CURLING_GL(glDrawElements)(GL_TRIANGLES, static_cast<GLsizei>(6 * (end - first)), GL_UNSIGNED_INT, offset);
}

Rect overlapOf(Rect one, Rect other) {
  const Vec corner{std::max(one.x, other.x), std::max(one.y, other.y)};
  return {corner.x, corner.y, std::max(std::min(one.right(), other.right()) - corner.x, 0.0F),
          std::max(std::min(one.bottom(), other.bottom()) - corner.y, 0.0F)};
}

}  // namespace

ShapeRenderer::ShapeRenderer() : program_(compileProgram()) {
  CURLING_GL(glGenVertexArrays)(1, &vertexArray_);
  CURLING_GL(glGenBuffers)(1, &buffer_);
  CURLING_GL(glBindVertexArray)(vertexArray_);
  CURLING_GL(glGenBuffers)(1, &indexBuffer_);
  CURLING_GL(glBindBuffer)(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_);
  CURLING_GL(glBindBuffer)(GL_ARRAY_BUFFER, buffer_);
  const auto attribute = [](GLuint location, GLint count, GLenum type, std::size_t offset) {
    CURLING_GL(glEnableVertexAttribArray)(location);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const void* const pointer = reinterpret_cast<void*>(offset);
    CURLING_GL(glVertexAttribPointer)(location, count, type, GL_TRUE, sizeof(Quad), pointer);
  };
  attribute(0, 4, GL_FLOAT, offsetof(Quad, centre));
  attribute(1, 2, GL_FLOAT, offsetof(Quad, axis));
  attribute(2, 3, GL_FLOAT, offsetof(Quad, radius));
  attribute(3, 4, GL_UNSIGNED_BYTE, offsetof(Quad, color));
}

void ShapeRenderer::addLine(Vec from, Vec to, const Pen& pen) {
  const float length = (to - from).length();
  const float radius = pen.width / 2;
  quads_.push_back({lerp(from, to, 0.5F),
                    {length / 2 + radius, radius},
                    length > 0 ? (to - from) * (1 / length) : Vec{1, 0},
                    radius,
                    0,
                    pen.dash,
                    pen.color});
}

void ShapeRenderer::addEdge(const Shape& edge) {
  const std::array<Vec, 4> curve = curveOf(edge);
  const float across = std::abs(edge.b.x - edge.a.x);
  const bool dashed = edge.pen.dash > 0 && across >= 1;
  const float wanted = dashed ? (edge.b - edge.a).length() / edge.pen.dash : std::sqrt(across) * 1.5F;
  const int pieces = static_cast<int>(std::clamp(wanted, 1.0F, dashed ? 61.0F : 24.0F)) | 1;
  Vec from = edge.a;
  for (int piece = 1; piece <= pieces; ++piece) {
    const Vec to = pointOn(curve, toFloat(piece) / toFloat(pieces));
    if (!dashed || piece % 2 == 1) addLine(from, to, {edge.pen.color, edge.pen.width, dashed ? 0 : edge.pen.dash});
    from = to;
  }
}

void ShapeRenderer::add(ImDrawList& list, std::span<const Shape> shapes, float scale) {
  if (shapes.empty()) return;
  // Quads are in pixels, so that edges are smoothed over one pixel on any display.
  scale *= density_;
  const std::size_t first = quads_.size();
  for (Shape shape : shapes) {
    shape = {shape.kind,
             shape.a * scale,
             shape.b * scale,
             {shape.pen.color, shape.pen.width * scale, shape.pen.dash * scale},
             shape.radius * scale};
    Quad quad{lerp(shape.a, shape.b, 0.5F),
              (shape.b - shape.a) * 0.5F,
              {1, 0},
              shape.radius,
              shape.pen.width,
              shape.pen.dash,
              shape.pen.color};
    switch (shape.kind) {
      case Shape::Kind::Line:
        addLine(shape.a, shape.b, shape.pen);
        continue;
      case Shape::Kind::Edge:
        addEdge(shape);
        continue;
      case Shape::Kind::Triangle:
        quad.radius = -1;
        break;
      case Shape::Kind::Diamond:
        quad.axis = Vec{1, 1} * (1 / std::numbers::sqrt2_v<float>);
        quad.halfSize = quad.halfSize * quad.axis.x;
        break;
      case Shape::Kind::Box:
        break;
    }
    quads_.push_back(quad);
  }
  Batch batch{this, first, quads_.size() - first};
  const auto callback = [](const ImDrawList*, const ImDrawCmd* command) {
    const auto& stored = *static_cast<const Batch*>(command->UserCallbackData);
    stored.renderer->draw(stored, *command);
  };
  list.AddCallback(callback, &batch, sizeof batch);
  list.AddCallback(resetRenderState(), nullptr);
}

void ShapeRenderer::setTarget(Rect plane, float density) {
  plane_ = plane;
  density_ = density;
}

void ShapeRenderer::makeIndicesFor(std::size_t count) {
  if (count <= indexedQuads_) return;
  indexedQuads_ = 2 * count;
  std::vector<GLuint> indices;
  for (GLuint first = 0; first < 4 * indexedQuads_; first += 4) {
    for (const GLuint corner : {0, 1, 2, 2, 1, 3}) indices.push_back(first + corner);
  }
  CURLING_GL(glBufferData)(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * sizeof(GLuint), indices.data(),
                           GL_STATIC_DRAW);
}

std::optional<Rect> ShapeRenderer::plainInsideOf(const Quad& quad) {
  constexpr float kSmallestArea = 128 * 128;
  const bool isHollow = quad.outline > 0;
  const bool isOpaque = quad.color.a == UINT8_MAX && quad.dash == 0;
  if (quad.axis.x != 1 || quad.radius < 0 || (!isHollow && !isOpaque)) return std::nullopt;
  // A rounded corner cuts off less than a third of its radius along the diagonal.
  const float margin = quad.radius / 3 + quad.outline + 2;
  const Vec reach = quad.halfSize - Vec{margin, margin};
  if (reach.x <= 1 || reach.y <= 1 || 4 * reach.x * reach.y < kSmallestArea) return std::nullopt;
  const Vec corner{std::ceil(quad.centre.x - reach.x), std::ceil(quad.centre.y - reach.y)};
  return Rect{corner.x, corner.y, std::floor(quad.centre.x + reach.x) - corner.x,
              std::floor(quad.centre.y + reach.y) - corner.y};
}

void ShapeRenderer::scissor(Rect pixels) const {
  const auto whole = [](float number) { return static_cast<GLint>(std::lround(number)); };
  CURLING_GL(glScissor)(whole(pixels.x - plane_.x * density_), whole(plane_.bottom() * density_ - pixels.bottom()),
                        whole(pixels.w), whole(pixels.h));
}

// Panels cover the screen more than once. Without a graphics card, shading them would be most of a frame's time.
void ShapeRenderer::drawAround(Rect inside, const Quad& quad, std::size_t index, Rect clip) const {
  inside = overlapOf(inside, clip);
  if (inside.w == 0 || inside.h == 0) return drawQuads(index, index + 1);
  if (quad.outline == 0) {
    scissor(inside);
    CURLING_GL(glClearColor)(toFloat(quad.color.r) / 255, toFloat(quad.color.g) / 255, toFloat(quad.color.b) / 255, 1);
    CURLING_GL(glClear)(GL_COLOR_BUFFER_BIT);
  }
  Rect rest = clip;
  for (const Rect strip : {rest.cutTop(inside.y - clip.y), rest.cutBottom(clip.bottom() - inside.bottom()),
                           rest.cutLeft(inside.x - clip.x), rest.cutRight(clip.right() - inside.right())}) {
    scissor(strip);
    drawQuads(index, index + 1);
  }
  scissor(clip);
}

void ShapeRenderer::draw(const Batch& batch, const ImDrawCmd& command) {
  const auto pixels = [&](float units) { return std::round(units * density_); };
  const ImVec4 edges = command.ClipRect;
  const Rect clip{pixels(edges.x), pixels(edges.y), std::max(pixels(edges.z) - pixels(edges.x), 0.0F),
                  std::max(pixels(edges.w) - pixels(edges.y), 0.0F)};
  scissor(clip);
  CURLING_GL(glUseProgram)(program_);
  CURLING_GL(glUniform4f)(CURLING_GL(glGetUniformLocation)(program_, "view"), plane_.x * density_, plane_.y * density_,
                          plane_.w * density_, plane_.h * density_);
  CURLING_GL(glBindVertexArray)(vertexArray_);
  CURLING_GL(glBindBuffer)(GL_ARRAY_BUFFER, buffer_);
  // The quads are not instanced, because software renderers set up their whole pipeline again for each instance.
  corners_.clear();
  for (const Quad& quad : std::span(quads_).subspan(batch.first, batch.count)) corners_.insert(corners_.end(), 4, quad);
  makeIndicesFor(batch.count);
  CURLING_GL(glBufferData)(GL_ARRAY_BUFFER, std::ssize(corners_) * sizeof(Quad), corners_.data(), GL_STREAM_DRAW);
  std::size_t drawn = 0;
  for (std::size_t index = 0; index < batch.count; ++index) {
    const Quad& quad = quads_[batch.first + index];
    const std::optional<Rect> inside = plainInsideOf(quad);
    if (!inside) continue;
    drawQuads(std::exchange(drawn, index + 1), index);
    drawAround(*inside, quad, index, clip);
  }
  drawQuads(drawn, batch.count);
}

}  // namespace curling
