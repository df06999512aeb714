// Covers a pixel by its signed distance to the shape's outline, which gives smooth edges at any size.

in vec2 local;
flat in vec2 halfSize;
flat in vec3 pen;
flat in vec4 tint;

out vec4 fragment;

float toBox(float radius) {
  vec2 beyond = abs(local) - halfSize + radius;
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

float toTriangle() {
  vec2 sideNormal = normalize(vec2(2.0 * halfSize.y, -halfSize.x));
  return max(dot(vec2(abs(local.x), local.y + halfSize.y), sideNormal), local.y - halfSize.y);
}

void main() {
  float gap = pen.x < 0.0 ? toTriangle() : toBox(pen.x);
  if (pen.y > 0.0) gap = abs(gap) - pen.y * 0.5;
  if (pen.z > 0.0) {
    // |x| - |y| runs evenly along each side of a box, and nearly so round a circle.
    float along = (abs(local.x) - abs(local.y)) / (2.0 * pen.z);
    gap = max(gap, (abs(fract(along + 0.5) - 0.5) - 0.28) * 2.0 * pen.z);
  }
  fragment = vec4(tint.rgb, tint.a * clamp(0.5 - gap, 0.0, 1.0));
}
