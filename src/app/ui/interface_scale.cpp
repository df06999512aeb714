#include "app/ui/interface_scale.h"

namespace curling {
namespace {

constexpr Vec kWholeScreen{960, 540};
constexpr Vec kPresentScreen{1024, 576};
constexpr Vec kCompactScreen{320, 320};
constexpr float kSmallestOnAPage = 0.75F;  // Below this scale, a web page takes the compact layout instead.
constexpr float kLargestForFingers = 1.3F;
constexpr float kPhoneWidth = 350;  // A phone's short side is scaled to this many points.

float roomFor(Vec screen, PixelSize window) {
  constexpr float kSmallestScale = 0.1F;
  return std::max(std::min(toFloat(window.width) / screen.x, toFloat(window.height) / screen.y), kSmallestScale);
}

bool keepsItsShape(const Surface& surface) {
  if (surface.kind != Surface::Kind::Page) return surface.kind == Surface::Kind::Desk;
  return surface.size.width > surface.size.height &&
         roomFor(kWholeScreen, surface.size) >= kSmallestOnAPage * surface.scale;
}

float usualScale(const Surface& surface) {
  if (surface.kind != Surface::Kind::Touch) return surface.scale;
  return std::clamp(roomFor({kPhoneWidth, kPhoneWidth}, surface.size), surface.scale,
                    kLargestForFingers * surface.scale);
}

float largestScale(const Surface& surface) {
  return roomFor(keepsItsShape(surface) ? kWholeScreen : kCompactScreen, surface.size);
}

}  // namespace

float interfaceScale(int percent, bool presenting, const Surface& surface) {
  const float asked = std::min(usualScale(surface) * toFloat(percent) / 100, largestScale(surface));
  if (!presenting) return asked;
  return std::max(roomFor(kPresentScreen, surface.size), keepsItsShape(surface) ? 0 : asked);
}

int largestPercent(const Surface& surface) {
  return static_cast<int>(100 * largestScale(surface) / usualScale(surface));
}

bool isCompact(Rect screen) { return screen.w < kWholeScreen.x - 1 || screen.h < kWholeScreen.y - 1; }

}  // namespace curling
