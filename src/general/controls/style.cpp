#include "general/controls/style.h"

#include "general/controls/gui.h"
#include "general/gfx/imgui_versions.h"

namespace curling {

void applyStyle(const Theme& theme, float scale) {
  ImGuiStyle& style = ImGui::GetStyle();
  std::ranges::fill(style.Colors, ImVec4{});
  const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImColor(packed(color));
  };
  paint(theme.text, {ImGuiCol_Text, ImGuiCol_InputTextCursor, ImGuiCol_NavCursor});
  paint(theme.dim, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  paint(theme.panel, {ImGuiCol_PopupBg});
  paint(theme.muted, {ImGuiCol_Border, ImGuiCol_ScrollbarGrab});
  paint(theme.line, {ImGuiCol_Separator, ImGuiCol_TabHovered, ImGuiCol_FrameBg});
  paint(theme.push, {ImGuiCol_PlotHistogram});
  paint(theme.onAccent, {ImGuiCol_CheckMark});
  paint(faded(theme.push, 0.4F), {ImGuiCol_TextSelectedBg});
  paint(faded(theme.shadow, 0.45F), {ImGuiCol_ModalWindowDimBg});

  const float line = Fonts::lineHeightOf(Font::Regular, sizes::kControlText * scale);
  style.WindowPadding = style.ItemSpacing = style.DisplaySafeAreaPadding = {};
  style.WindowMinSize = {1, 1};
  style.WindowBorderSize = style.ChildBorderSize = style.TabBarBorderSize = 0;
  style.PopupBorderSize = 1;
  style.FramePadding = {0, (std::round(sizes::kControl * scale) - line) / 2};
  style.ItemInnerSpacing = pixelsOf(Vec{sizes::kGap, sizes::kGap}, scale);
  style.FrameRounding = style.TabRounding = sizes::kControlRadius * scale;
  style.PopupRounding = sizes::kPanelRadius * scale;
  style.ScrollbarSize = std::round(Gui::kScrollbar * scale);
  setNewerStyle(style, packed(theme.push), std::round(2 * scale));
  style.GrabMinSize = sizes::kPadding * scale;
  style.TabMinWidthBase = 0;
  style.HoverDelayNormal = 0.5F;
  style.CircleTessellationMaxError = 0.1F;
}

std::string imguiLabel(const Label& label) {
  assert(label.text.find("##") == std::string::npos);
  return label.text + "###" + messageOf(label.id).key;
}

Styled::~Styled() {
  ImGui::PopStyleColor(colors_);
  ImGui::PopStyleVar(sizes_);
  for (; fonts_ > 0; --fonts_) ImGui::PopFont();
  for (; flags_ > 0; --flags_) ImGui::PopItemFlag();
}

Styled& Styled::color(ImGuiCol which, Color color) {
  ImGui::PushStyleColor(which, packed(color));
  ++colors_;
  return *this;
}

Styled& Styled::size(ImGuiStyleVar which, float pixels) {
  ImGui::PushStyleVar(which, pixels);
  ++sizes_;
  return *this;
}

Styled& Styled::size(ImGuiStyleVar which, ImVec2 pixels) {
  ImGui::PushStyleVar(which, pixels);
  ++sizes_;
  return *this;
}

Styled& Styled::font(Fonts& fonts, Font font, float pixels, std::string_view text) {
  ImGui::PushFont(fonts.fontOf(font, text), Fonts::lineHeightOf(font, pixels));
  ++fonts_;
  return *this;
}

Styled& Styled::flag(ImGuiItemFlags which, bool on) {
  ImGui::PushItemFlag(which, on);
  ++flags_;
  return *this;
}

}  // namespace curling
