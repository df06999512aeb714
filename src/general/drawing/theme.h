// This file has every colour, and the scale that sizes come from.
#pragma once

#include <cstdint>

namespace curling {

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;
  bool operator==(const Color&) const = default;
};

Color faded(Color color, float opacity);
Color mix(Color from, Color to, float amount);

struct Theme {
  Color window, panel, line, text, dim, ice, block;
  Color push, hit, restore, goal, prune;
  Color onAccent;  // Text on any of those five colours has this one.
  Color muted;     // Finished nodes and bars have this colour.
  Color granite, handle, handleGrip, shadow;
};

enum class ThemeName : std::uint8_t { Dark, Light };
const Theme& themeOf(ThemeName name);

// The sizes are in points. The window multiplies them all by one factor, the interface scale.
namespace sizes {
inline constexpr float kTinyText = 11;
inline constexpr float kSmallText = 12.5F;
inline constexpr float kControlText = 13;
inline constexpr float kText = 14;
inline constexpr float kTitleText = 16;
inline constexpr float kSentenceText = 17.5F;
inline constexpr float kCaptionText = 22;
inline constexpr float kLineSpacing = 1.3F;
inline constexpr float kHair = 2;
inline constexpr float kSliver = 4;
inline constexpr float kGap = 8;
inline constexpr float kPadding = 14;
inline constexpr float kRow = 24;
inline constexpr float kControl = 28;
inline constexpr float kControlRadius = 6;
inline constexpr float kPanelRadius = 8;
}  // namespace sizes

}  // namespace curling
