// This file states our style in ImGui's terms. Only this folder may include it.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

#include "general/controls/control.h"
#include "general/gfx/fonts.h"

namespace curling {

void applyStyle(const Theme& theme, float scale);

inline ImU32 packed(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }
inline ImVec2 pixelsOf(Vec point, float scale) { return {std::round(point.x * scale), std::round(point.y * scale)}; }
inline ImRect pixelsOf(Rect rect, float scale) {
  const ImVec2 first = pixelsOf(rect.corner(), scale);
  const ImVec2 last = pixelsOf(Vec{rect.right(), rect.bottom()}, scale);
  // To ImGui a size of 0 means "choose one".
  return {first, {std::max(last.x, first.x + 1), std::max(last.y, first.y + 1)}};
}
inline Rect pointsOf(const ImRect& rect, float scale) {
  return {rect.Min.x / scale, rect.Min.y / scale, rect.GetWidth() / scale, rect.GetHeight() / scale};
}

inline EnumSet<ControlState> stateOf(bool checked, bool enabled = true) {
  EnumSet<ControlState> state;
  state.set(ControlState::Checked, checked);
  state.set(ControlState::Disabled, !enabled);
  return state;
}

// This returns "Text###Key". ImGui shows the first part and takes its id from the second.
std::string imguiLabel(const Label& label);

// A Styled makes changes to the style that last as long as the object.
class Styled {
 public:
  Styled() = default;
  Styled(const Styled&) = delete;
  Styled& operator=(const Styled&) = delete;
  ~Styled();

  Styled& color(ImGuiCol which, Color color);
  Styled& size(ImGuiStyleVar which, float pixels);
  Styled& size(ImGuiStyleVar which, ImVec2 pixels);
  Styled& font(Fonts& fonts, Font font, float pixels, std::string_view text = "");  // The text chooses the letterforms.
  Styled& flag(ImGuiItemFlags which, bool on);

 private:
  int colors_ = 0;
  int sizes_ = 0;
  int fonts_ = 0;
  int flags_ = 0;
};

}  // namespace curling
