#include "general/drawing/theme.h"

#include <algorithm>
#include <cmath>

namespace curling {
namespace {

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U), static_cast<std::uint8_t>(hex)};
}

constexpr Theme kDark{.window = rgb(0x0f141b),
                      .panel = rgb(0x171e28),
                      .line = rgb(0x2a3442),
                      .text = rgb(0xe6ebf2),
                      .dim = rgb(0x8d9aab),
                      .ice = rgb(0x1d2c3d),
                      .block = rgb(0x8496ad),
                      .push = rgb(0x56b4e9),
                      .hit = rgb(0xf0a830),
                      .restore = rgb(0xc792ea),
                      .goal = rgb(0x34d399),
                      .prune = rgb(0xf0766b),
                      .onAccent = rgb(0x0f141b),
                      .muted = rgb(0x4d5c70),
                      .granite = rgb(0xcdd4de),
                      .handle = rgb(0xf5c432),
                      .handleGrip = rgb(0x7a5a00),
                      .shadow = rgb(0x000000)};

constexpr Theme kLight{.window = rgb(0xe9edf2),
                       .panel = rgb(0xffffff),
                       .line = rgb(0xd3dae3),
                       .text = rgb(0x18212c),
                       .dim = rgb(0x5b6878),
                       .ice = rgb(0xeaf5fd),
                       .block = rgb(0x55667c),
                       .push = rgb(0x0072b2),
                       .hit = rgb(0xb86e00),
                       .restore = rgb(0x8a4fbf),
                       .goal = rgb(0x00875f),
                       .prune = rgb(0xc8402f),
                       .onAccent = rgb(0xffffff),
                       .muted = rgb(0xa7b3c2),
                       .granite = rgb(0xbcc5d1),
                       .handle = rgb(0xf5c432),
                       .handleGrip = rgb(0x7a5a00),
                       .shadow = rgb(0x18212c)};

// This computes with integers, because a frame mixes thousands of colours.
std::uint8_t between(int from, int to, float amount) {
  constexpr int kWhole = 1 << 12;
  const int share = static_cast<int>(std::clamp(amount, 0.0F, 1.0F) * kWhole);
  return static_cast<std::uint8_t>((from * (kWhole - share) + to * share + kWhole / 2) / kWhole);
}

}  // namespace

Color faded(Color color, float opacity) { return {color.r, color.g, color.b, between(0, color.a, opacity)}; }

Color mix(Color from, Color to, float amount) {
  return {between(from.r, to.r, amount), between(from.g, to.g, amount), between(from.b, to.b, amount),
          between(from.a, to.a, amount)};
}

const Theme& themeOf(ThemeName name) { return name == ThemeName::Dark ? kDark : kLight; }

}  // namespace curling
