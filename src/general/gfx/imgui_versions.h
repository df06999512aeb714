// This file hides what differs between the packaged ImGui and the one that the page and Windows are built from.
#pragma once

#include <imgui.h>
#include <imgui_internal.h>

namespace curling {

// The controls use some of ImGui's internals. A newer version is tried all the same, and the tests show whether it
// works.
static_assert(IMGUI_VERSION_NUM >= 19220, "the controls need ImGui 1.92.2 or later");

#if IMGUI_VERSION_NUM >= 19280
inline constexpr ImGuiInputTextFlags kWrapWords = ImGuiInputTextFlags_WordWrap;
inline ImDrawCallback resetRenderState() { return ImGui::GetPlatformIO().DrawCallback_ResetRenderState; }
inline void enlarge(ImFontConfig& config, ImFont& /*into*/, float factor) { config.ExtraSizeScale = factor; }
inline void setNewerStyle(ImGuiStyle& style, ImU32 checked, float scrollbarPadding) {
  style.Colors[ImGuiCol_CheckboxSelectedBg] = ImColor(checked);
  style.ScrollbarPadding = scrollbarPadding;
}
#else

inline constexpr ImGuiInputTextFlags kWrapWords = 0;
inline ImDrawCallback resetRenderState() { return ImDrawCallback_ResetRenderState; }
inline void enlarge(ImFontConfig& config, ImFont& into, float factor) {
  config.SizePixels = into.Sources[0]->SizePixels * factor;
}
inline void setNewerStyle(ImGuiStyle& /*style*/, ImU32 /*checked*/, float /*scrollbarPadding*/) {}
#endif

}  // namespace curling
