#include "general/gfx/shape_renderer.h"

#include <imgui.h>

#include <numbers>
#include <stdexcept>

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

void ShapeRenderer::draw(const Batch& batch, const ImDrawCmd& command) {
  const auto pixels = [&](float units) { return static_cast<GLint>(std::lround(units * density_)); };
  const ImVec4 clip = command.ClipRect;
  CURLING_GL(glScissor)(pixels(clip.x - plane_.x), pixels(plane_.bottom() - clip.w),
                        pixels(std::max(clip.z - clip.x, 0.0F)), pixels(std::max(clip.w - clip.y, 0.0F)));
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
  CURLING_GL(glDrawElements)(GL_TRIANGLES, static_cast<GLsizei>(6 * batch.count), GL_UNSIGNED_INT, nullptr);
}

}  // namespace curling
