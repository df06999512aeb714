// The built-in fonts, at any size, with the system's Chinese and Japanese font behind them.
#pragma once

#include "scene/scene.h"

struct ImDrawList;
struct ImFont;

namespace curling {

// Resources, by Font.
inline constexpr std::array kFontFiles{"Inter-Regular.ttf", "Inter-SemiBold.ttf", "SourceCodePro-Medium.ttf"};

class Fonts {
 public:
  Fonts();  // Needs an ImGui context.

  ImFont* fontOf(Font font) const { return entryFor(font, fonts_); }
  // Pixels to a unit. ImGui tells only the font that it is using itself.
  void setDensity(float density);
  // ImGui sizes a font by its line, and only in whole pixels; scenes size it by its em.
  static float lineHeightOf(Font font, float size);
  float widthOf(std::string_view text, Font font, float size);
  void draw(ImDrawList& list, const Text& text, float scale);

  // The system's font is tens of megabytes, so it is read only once a text needs it, and between frames.
  void noteText(std::string_view text);
  bool wantsSystemFont() const { return systemFont_ == SystemFont::Wanted; }
  void loadWanted();

 private:
  enum class SystemFont : std::uint8_t { Unneeded, Wanted, Tried };

  std::array<ImFont*, 3> fonts_{};
  SystemFont systemFont_ = SystemFont::Unneeded;
  std::string systemFontBytes_;
};

}  // namespace curling
