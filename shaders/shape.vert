// Four equal vertices are one shape: a box about its centre, turned so that its x axis points along `axis`.

layout(location = 0) in vec4 centreAndHalfSize;
layout(location = 1) in vec2 axis;
layout(location = 2) in vec3 style;  // Corner radius (negative for a triangle), outline width, dash length.
layout(location = 3) in vec4 color;

uniform vec4 view;  // The origin and the size of the target, in pixels.

out vec2 local;
flat out vec2 halfSize;
flat out vec3 pen;
flat out vec4 tint;

void main() {
  halfSize = centreAndHalfSize.zw;
  pen = style;
  tint = color;
  vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
  local = corner * (halfSize + style.y * 0.5 + 0.75);
  vec2 pixel = centreAndHalfSize.xy + axis * local.x + vec2(-axis.y, axis.x) * local.y;
  vec2 clip = (pixel - view.xy) / view.zw * 2.0 - 1.0;
  gl_Position = vec4(clip.x, -clip.y, 0.0, 1.0);
}
