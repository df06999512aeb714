// This file has the text fields of the web version. ImGui holds only a field's place and its focus. While a field has
// the focus, the browser's own field lies over it, with the on-screen keyboard, input methods and the clipboard. The
// script web/mirror.js reports what is typed.
#include <emscripten/bind.h>

#include <utility>

#include "general/controls/gui.h"
#include "general/controls/indentation.h"
#include "general/controls/style.h"
#include "general/platform/browser.h"

namespace curling {
namespace {

// A longer text would cost time and show no more.
constexpr std::size_t kMostBytesDrawn = 2000;

ImGuiID editedField = 0;
bool justLeft = false;

// The field lies in the current window, which scrolls. The sizes are in pixels. See web/editor/code_field.ts.
void scrollWithBrowsersField(const std::string& id, ImVec2 corner, ImVec2 letter) {
  const ImGuiWindow& window = *ImGui::GetCurrentWindow();
  const auto wanted =
      page()["editor"].call<emscripten::val>("showCode", id, std::max(window.ClipRect.Min.x - corner.x, 0.0F),
                                             std::max(window.ClipRect.Min.y - corner.y, 0.0F), letter.x, letter.y);
  if (wanted.isUndefined()) return;
  const float gutter = corner.x + window.Scroll.x - window.ClipRect.Min.x;
  const auto sideways = wanted["x"].as<float>();
  ImGui::SetScrollX(sideways > 0 ? gutter + sideways : 0);
  ImGui::SetScrollY(wanted["y"].as<float>());
}

std::string indentationAfter(const std::string& before) {
  return indentationOfNewLine(before + "\n", before.size() + 1);
}
std::string indentationUnitIn(const std::string& text) { return indentationUnitOf(text); }
std::size_t spacesToErase(const std::string& before) { return spacesBackToLevel(before, before.size()); }

}  // namespace

EMSCRIPTEN_BINDINGS(indentation) {  // NOLINT(readability-identifier-naming)
  emscripten::function("indentationOfNewLine", indentationAfter);
  emscripten::function("indentationUnitOf", indentationUnitIn);
  emscripten::function("spacesBackToLevel", spacesToErase);
}

bool Gui::typing() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return editedField != 0 && context.NavId == editedField && context.NavCursorVisible;
}

bool Gui::field(Msg name, Rect rect, std::string& text, FieldKind kind, bool takeFocus, float textSize) {
  const std::string id = idOf(name);
  const bool changed = rewritten_ && rewritten_->id == id && std::exchange(text, rewritten_->text) != text;
  Styled styled;
  styled.color(ImGuiCol_NavCursor, faded(theme().text, 0));  // The browser's field shows the focus.
  placeAt(rect);
  ImGui::InvisibleButton(messageOf(name).key, pixelsOf(rect, scale_).GetSize(), ImGuiButtonFlags_EnableNav);
  EnumSet<ControlState> state;
  state.set(ControlState::Multiline, kind != FieldKind::OneLine);
  note(id, Role::TextField, text, state);
  if (takeFocus) focusLast();
  const bool edited = controls_.back().is(ControlState::Focused);
  const bool entered = edited && ImGui::IsKeyPressed(ImGuiKey_Enter, false) && !popupOpen();
  justLeft = editedField == ImGui::GetItemID() && (!edited || entered);
  if (changed) {
    typed_ = text;
    canvas_.fonts().noteText(text);
  }
  if (edited) editedField = ImGui::GetItemID();
  if (justLeft) editedField = 0;
  if (entered) dropFocus();

  const TextStyle monospaced{textSize, theme().text, Font::Mono};
  if (kind == FieldKind::Code) {
    const ImVec2 letter{scene_.widthOf("0", monospaced) * scale_, std::floor(codeLineHeight(textSize) * scale_)};
    scrollWithBrowsersField(id, pixelsOf(rect.corner(), scale_), letter);
    return changed;
  }
  if (kind == FieldKind::Monospaced) page()["editor"].call<void>("showMonospaced", id);
  scene_.box(rect, {theme().window}, sizes::kControlRadius);
  scene_.box(rect.inset(0.5F), {theme().line, 1}, sizes::kControlRadius);
  const TextStyle filled = kind == FieldKind::Monospaced ? monospaced : plain();
  const TextStyle style = text.empty() ? dim(sizes::kText) : filled;
  const std::string shown = text.empty() ? say(name) : text.substr(0, kMostBytesDrawn);
  Rect inside = rect.inset(sizes::kGap, (sizes::kControl - style.pitch()) / 2);
  if (kind == FieldKind::OneLine) {
    scene_.label(inside, shown, style);
  } else {
    scene_.paragraph(inside.cutTop(scene_.heightOf(shown, inside.w, style)), shown, style);
  }
  return changed;
}

void Gui::leaveField() {
  if (typing()) dropFocus();
}

void Gui::abandonField() { leaveField(); }
bool Gui::fieldLeft() { return justLeft; }
bool Gui::needsInserting(std::string_view /*typed*/) { return false; }
void Gui::takeOverPasting() {}

}  // namespace curling
