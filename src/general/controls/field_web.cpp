// This file has the text fields of the web version. ImGui holds only a field's place and its focus. While a field has
// the focus, the browser's own field lies over it, with the on-screen keyboard, input methods and the clipboard. The
// script web/mirror.js reports what is typed.
#include <utility>

#include "general/controls/gui.h"
#include "general/controls/style.h"

namespace curling {
namespace {

// A longer text would cost time and show no more.
constexpr std::size_t kMostBytesDrawn = 2000;

ImGuiID editedField = 0;
bool justLeft = false;

}  // namespace

bool Gui::typing() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  return editedField != 0 && context.NavId == editedField && context.NavCursorVisible;
}

bool Gui::field(Msg name, Rect rect, std::string& text, FieldKind kind, bool takeFocus, float /*textSize*/) {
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

  scene_.box(rect, {theme().window}, sizes::kControlRadius);
  scene_.box(rect.inset(0.5F), {theme().line, 1}, sizes::kControlRadius);
  const TextStyle style = text.empty() ? dim(sizes::kText) : plain();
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
