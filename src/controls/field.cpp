// Text fields.
#include "controls/gui.h"
#include "controls/style.h"

namespace curling {
namespace {

int growText(ImGuiInputTextCallbackData* data) {
  std::string& text = *static_cast<std::string*>(data->UserData);
  text.resize(data->BufTextLen);
  data->Buf = text.data();
  return 0;
}

}  // namespace

bool Gui::field(Msg name, Rect rect, std::string& text, FieldKind kind, bool takeFocus) {
  window_.fonts().noteText(text);
  const std::string label = imguiLabel({name, ""});
  const bool active = ImGui::GetActiveID() == ImGui::GetID(label.c_str());
  const float line = Fonts::lineHeightOf(Font::Regular, sizes::kText * scale_);
  Styled styled;
  styled.font(window_.fonts(), Font::Regular, sizes::kText * scale_).color(ImGuiCol_FrameBg, theme().window);
  styled.color(ImGuiCol_Border, active ? theme().push : theme().line).size(ImGuiStyleVar_FrameBorderSize, 1.0F);
  styled.color(ImGuiCol_NavCursor, faded(theme().text, active ? 0 : 1));
  styled.size(ImGuiStyleVar_FramePadding,
              ImVec2{sizes::kGap * scale_, (std::round(sizes::kControl * scale_) - line) / 2});
  placeAt(rect);
  if (takeFocus) ImGui::SetKeyboardFocusHere();
  ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackResize;
  if (kind == FieldKind::OneLine) flags |= ImGuiInputTextFlags_AutoSelectAll;
  if (kind == FieldKind::Paragraphs)
    flags |= ImGuiInputTextFlags{ImGuiInputTextFlags_Multiline} | ImGuiInputTextFlags_WordWrap |
             ImGuiInputTextFlags_CtrlEnterForNewLine;
  const bool changed = ImGui::InputTextEx(label.c_str(), active ? "" : say(name).c_str(), text.data(),
                                          static_cast<int>(text.capacity()) + 1, pixelsOf(rect, scale_).GetSize(),
                                          flags, growText, &text);
  note(idOf(name), Role::TextField, text);
  return changed;
}

void Gui::leaveField() {
  if (typing()) ImGui::ClearActiveID();
}

void Gui::abandonField() {
  leaveField();
  ImGui::GetCurrentContext()->InputTextDeactivatedState.ID = 0;
}

bool Gui::fieldLeft() { return ImGui::IsItemDeactivated(); }

}  // namespace curling
