// This file has the text fields of the desktop version. The packaged ImGui has 16-bit characters, but keeps a field's
// text as UTF-8. So what is pasted, and what is typed above U+FFFF, bypasses ImGui's character queue and goes straight
// into the text.

#include <utility>

#include "general/controls/gui.h"
#include "general/controls/indentation.h"
#include "general/controls/style.h"
#include "general/gfx/imgui_versions.h"
#include "general/language/characters.h"

namespace curling {
namespace {

// ImGui wraps the whole text again at every key, and takes quadratic time over a long word.
constexpr std::size_t kLongestWrapped = 20'000;

struct Editing {
  std::string& text;
  std::string& inserted;
  FieldKind kind;
  std::size_t lengthBefore = text.size();
  // In code, these say what was typed in this frame.
  bool breaksLine = false;
  bool indents = false;
  bool erasesSpace = false;
};

bool takesTyped(Editing& editing, ImWchar typed) {
  editing.indents |= typed == '\t';
  editing.breaksLine |= typed == '\n';
  return typed != '\t';
}

// Tab indents the selected lines, and does not replace them.
void indentSelection(ImGuiInputTextCallbackData& data, const std::string& unit) {
  const auto text = [&] { return std::string_view(data.Buf, data.BufTextLen); };
  const auto first = static_cast<int>(startOfLineAt(text(), std::min(data.SelectionStart, data.SelectionEnd)));
  int end = std::max(data.SelectionStart, data.SelectionEnd);
  for (int line = end; line > first; end += static_cast<int>(unit.size())) {
    line = static_cast<int>(startOfLineAt(text(), line - 1));
    data.InsertChars(line, unit.c_str());
  }
  data.SelectionStart = first;
  data.SelectionEnd = data.CursorPos = end;
}

void keepIndentation(ImGuiInputTextCallbackData& data, Editing& editing) {
  const std::string_view text(data.Buf, data.BufTextLen);
  if (editing.breaksLine) {
    editing.inserted.insert(0, indentationOfNewLine(text, data.CursorPos));
  } else if (editing.indents && data.HasSelection()) {
    indentSelection(data, indentationUnitOf(text));
  } else if (editing.indents) {
    editing.inserted += indentationUnitOf(text);
  } else if (editing.erasesSpace && text.size() + 1 == editing.lengthBefore) {
    const auto spaces = static_cast<int>(spacesBackToLevel(text, data.CursorPos));
    if (spaces > 0) data.DeleteChars(data.CursorPos - spaces, spaces);
  }
}

int editText(ImGuiInputTextCallbackData* data) {
  Editing& editing = *static_cast<Editing*>(data->UserData);
  std::string& text = editing.text;
  if (data->EventFlag == ImGuiInputTextFlags_CallbackCharFilter) return takesTyped(editing, data->EventChar) ? 0 : 1;
  if (data->EventFlag == ImGuiInputTextFlags_CallbackResize) {
    text.resize(data->BufTextLen);
    data->Buf = text.data();
    return 0;
  }
  // A click or an arrow key must not land inside a character.
  for (int* const place : {&data->CursorPos, &data->SelectionStart, &data->SelectionEnd}) {
    while (*place > 0 && isInsideCharacter(std::string_view(data->Buf, data->BufTextLen), *place)) --*place;
  }
  keepIndentation(*data, editing);
  std::string added = std::exchange(editing.inserted, {});
  if ((data->Flags & ImGuiInputTextFlags_Multiline) == 0) std::ranges::replace(added, '\n', ' ');
  if (editing.kind <= FieldKind::Paragraphs) std::ranges::replace(added, '\t', ' ');
  std::erase_if(added, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; });
  if (added.empty()) return 0;
  if (data->HasSelection()) {
    const int first = std::min(data->SelectionStart, data->SelectionEnd);
    data->DeleteChars(first, std::abs(data->SelectionEnd - data->SelectionStart));
    data->CursorPos = first;
  }
  data->InsertChars(data->CursorPos, added.data(), added.data() + added.size());
  return 0;
}

// ImGui keeps the caret of the field that was edited last. If that field's width changes while it shows a shorter text,
// ImGui looks for the caret for ever.
void forgetCaretBeyond(const std::string& text, ImGuiID field) {
  ImGuiInputTextState* const state = ImGui::GetInputTextState(field);
  if (state != nullptr && state->TextLen > std::ssize(text)) state->ID = 0;
}

}  // namespace

// ImGui's WantTextInput would give the answer one frame late.
bool Gui::typing() { return ImGui::GetInputTextState(ImGui::GetActiveID()) != nullptr; }

bool Gui::needsInserting(std::string_view typed) {
  return std::ranges::any_of(typed, [](unsigned char byte) { return byte >= 0xF0; });
}

void Gui::takeOverPasting() {
  ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  platform.Platform_ClipboardUserData = this;
  platform.Platform_GetClipboardTextFn = [](ImGuiContext* context) -> const char* {
    static_cast<Gui*>(context->PlatformIO.Platform_ClipboardUserData)->insert(Backend::paste().value_or(""));
    return nullptr;
  };
}

bool Gui::field(Msg name, Rect rect, std::string& text, FieldKind kind, bool takeFocus, float textSize) {
  canvas_.fonts().noteText(text);
  const std::string label = imguiLabel({name, ""});
  const bool active = ImGui::GetActiveID() == ImGui::GetID(label.c_str());
  const bool multiline = kind != FieldKind::OneLine;
  const Font font = kind >= FieldKind::Monospaced ? Font::Mono : Font::Regular;
  const float line = Fonts::lineHeightOf(font, textSize * scale_);
  Styled styled;
  styled.font(canvas_.fonts(), font, textSize * scale_, text).color(ImGuiCol_FrameBg, theme().window);
  styled.color(ImGuiCol_Border, active ? theme().push : theme().line).size(ImGuiStyleVar_FrameBorderSize, 1.0F);
  styled.color(ImGuiCol_NavCursor, faded(theme().text, active ? 0 : 1));
  styled.size(ImGuiStyleVar_FramePadding,
              ImVec2{sizes::kGap * scale_, (std::round(sizes::kControl * scale_) - line) / 2});
  if (kind == FieldKind::Code) {
    for (const ImGuiCol hidden : {ImGuiCol_Text, ImGuiCol_FrameBg, ImGuiCol_Border, ImGuiCol_TextDisabled})
      styled.color(hidden, faded(theme().text, 0));
    styled.size(ImGuiStyleVar_FramePadding, ImVec2{}).size(ImGuiStyleVar_FrameBorderSize, 0.0F);
  }
  placeAt(rect);
  if (takeFocus) ImGui::SetKeyboardFocusHere();
  ImGuiInputTextFlags flags = ImGuiInputTextFlags_CallbackResize | ImGuiInputTextFlags_CallbackAlways;
  if (multiline) flags |= ImGuiInputTextFlags_Multiline;
  if (!multiline) flags |= ImGuiInputTextFlags_AutoSelectAll;
  if (kind == FieldKind::Paragraphs && text.size() <= kLongestWrapped) flags |= kWrapWords;
  if (kind == FieldKind::Code)
    flags |= ImGuiInputTextFlags_AllowTabInput | ImGuiInputTextFlags_CallbackCharFilter |
             ImGuiInputTextFlags_NoHorizontalScroll;
  if (!active) forgetCaretBeyond(text, ImGui::GetID(label.c_str()));
  Editing editing{text, inserted_, kind};
  if (kind == FieldKind::Code && active && ImGui::IsKeyPressed(ImGuiKey_Backspace)) {
    const ImGuiInputTextState* const state = ImGui::GetInputTextState(ImGui::GetActiveID());
    const std::size_t caret = state != nullptr ? state->GetCursorPos() : 0;
    editing.erasesSpace = caret > 0 && caret <= text.size() && text[caret - 1] == ' ';
  }
  const bool changed = ImGui::InputTextEx(label.c_str(), active ? "" : say(name).c_str(), text.data(),
                                          static_cast<int>(text.capacity()) + 1, pixelsOf(rect, scale_).GetSize(),
                                          flags, editText, &editing);
  EnumSet<ControlState> state;
  state.set(ControlState::Multiline, multiline);
  note(idOf(name), Role::TextField, text, state);
  if (kind == FieldKind::Code && active) followCaret(rect);
  if (multiline && (active || ImGui::IsItemActive())) enterMakesLine_ = true;
  if (changed) {
    typed_ = text;
    canvas_.fonts().noteText(text);
  }
  if (active && !composition_.empty()) drawComposition();
  return changed;
}

void Gui::followCaret(Rect field) {
  const ImGuiPlatformImeData& caret = ImGui::GetCurrentContext()->PlatformImeData;
  const ImVec2 corner = pixelsOf(field.corner(), scale_);
  const Vec inField{std::round(caret.InputPos.x - corner.x), std::round(caret.InputPos.y - corner.y)};
  if (!caret.WantVisible || std::exchange(caret_, inField) == inField) return;
  const float line = caret.InputLineHeight;
  ImGui::ScrollToRect(
      ImGui::GetCurrentWindow(),
      {caret.InputPos.x - 3 * line, caret.InputPos.y, caret.InputPos.x + line, caret.InputPos.y + line},
      ImGuiScrollFlags_KeepVisibleEdgeX | ImGuiScrollFlags_KeepVisibleEdgeY | ImGuiScrollFlags_NoScrollParent);
}

// The composition is drawn over the text at the caret, where the input method also puts its candidates.
void Gui::drawComposition() {
  const ImGuiPlatformImeData& caret = ImGui::GetCurrentContext()->PlatformImeData;
  const TextStyle style = plain();
  const float room = screen().w - 2 * sizes::kGap;
  const float width = std::min(scene_.widthOf(composition_, style) + sizes::kHair, room);
  Rect line{std::min(caret.InputPos.x / scale_ + 1, sizes::kGap + room - width), caret.InputPos.y / scale_, width,
            caret.InputLineHeight / scale_};
  flush();
  overlay([&] {
    for (const std::string& part : scene_.wrap(composition_, width, style)) {
      scene_.box(line, {mix(theme().window, theme().push, 0.2F)});
      scene_.box({line.x, line.bottom(), line.w, 1.5F}, {theme().push});
      scene_.label(line, part, style);
      line.y += line.h + sizes::kHair;
    }
  });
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
