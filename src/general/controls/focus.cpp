// This part of Gui knows where the pointer is, and where the keys go.
#include <utility>

#include "general/controls/gui.h"
#include "general/controls/style.h"

namespace curling {
namespace {

constexpr double kHoverSeconds = 3;
constexpr double kFadeSeconds = 0.35;

}  // namespace

void Gui::notePointer(bool moved) {
  pointerMoved_ = moved;
  rested_ = readingSeconds_ = 0;
}

float Gui::hoverStrength() const {
  return phase(toFloat(kHoverSeconds + readingSeconds_ + kFadeSeconds - rested_), 0, kFadeSeconds);
}

std::optional<double> Gui::secondsUntilHoverFades() const {
  if ((!pointerMoved_ && tipFrames_ == 0) || hoverStrength() == 0) return std::nullopt;
  return std::max(kHoverSeconds + readingSeconds_ + (tipFrames_ > 0 ? 0 : kFadeSeconds) - rested_, 0.0);
}

bool Gui::buttonHeld() { return ImGui::IsAnyMouseDown(); }

bool Gui::hasMouse() { return ImGui::IsMousePosValid(); }

Vec Gui::mouse() const {
  return ImGui::IsMousePosValid() ? Vec{ImGui::GetMousePos().x, ImGui::GetMousePos().y} * (1 / scale_) : Vec{-1, -1};
}

bool Gui::shiftHeld() { return ImGui::GetIO().KeyShift; }

void Gui::slide(Vec distance, float spread) {
  slid_ = slid_ + distance;
  spread_ *= spread;
}

bool Gui::popupOpen() { return !ImGui::GetCurrentContext()->OpenPopupStack.empty(); }

bool Gui::hasInput() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

bool Gui::settled() const {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const auto isPress = [](const ImGuiInputEvent& event) {
    if (event.Type != ImGuiInputEventType_Key)
      return event.Type == ImGuiInputEventType_Text || event.Type == ImGuiInputEventType_MouseButton;
    return event.Key.Down && ImGui::IsNamedKey(event.Key.Key) && !ImGui::IsLRModKey(event.Key.Key);
  };
  const bool moving = context.NavMoveSubmitted || context.NavMoveForwardToNextFrame || context.NavInitResult.ID != 0 ||
                      context.NavNextActivateId != 0;
  // A field learns its shortcuts, such as Ctrl+V, only in the frame after it became active.
  const bool arming = typing() && context.ActiveIdIsJustActivated;
  return !moving && !arming && !menuToOpen_ && !refocusing_ && !inserting() && !rewritten_ && wantedFocus_.empty() &&
         std::ranges::none_of(context.InputEventsQueue, isPress);
}

const Control* Gui::focus() const {
  return focus_ && ImGui::GetCurrentContext()->NavCursorVisible ? &*focus_ : nullptr;
}

void Gui::focusLast() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  ImGui::FocusWindow(context.CurrentWindow);
  ImGui::SetFocusID(ImGui::GetItemID(), context.CurrentWindow);
  context.NavInitRequest = false;  // A new dialog would give the focus to its first control.
  context.NavInitResult.Clear();
  ImGui::SetNavCursorVisible(true);
  context.NavHighlightItemUnderNav = true;
  controls_.back().state.set(ControlState::Focused, true);
}

void Gui::revealLast() {
  ImGui::ScrollToItem(ImGuiScrollFlags_KeepVisibleCenterY);
  requestFrame();
}

void Gui::dropFocus() { ImGui::SetNavCursorVisible(false); }

bool Gui::accepted() const {
  const bool taken = focus_ && focus_->takesPress();
  const bool isNewLine = enterMakesLine_ && !ImGui::GetIO().KeyCtrl;
  return !taken && !isNewLine && !ImGui::IsWindowAppearing() &&
         (ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false));
}

// After a menu or a dialog the focus returns to where it was. On a control that has gone it would block Tab.
void Gui::keepFocus() {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  refocusing_ = false;
  const bool closed = std::exchange(popupWasOpen_, popupOpen()) && !popupOpen();
  const auto focused =
      std::ranges::find_if(controls_, [](const Control& control) { return control.is(ControlState::Focused); });
  focus_ = focused == controls_.end() ? std::nullopt : std::optional(*focused);
  if (popupOpen()) return;
  if (closed || context.NavWindow == nullptr || context.NavWindow->RootWindow != mainWindow_ ||
      !context.NavWindow->Active) {
    const bool back = closed && focusedBeforePopup_ != nullptr && focusedBeforePopup_->Active;
    ImGui::FocusWindow(back ? focusedBeforePopup_ : mainWindow_);
    ImGui::SetNavCursorVisible(back && focusShownBeforePopup_);
    focus_.reset();
    refocusing_ = closed;
    return;
  }

  if (!focus_ && settled()) dropFocus();
  focusedBeforePopup_ = context.NavWindow;
  focusShownBeforePopup_ = focus_.has_value();
}

}  // namespace curling
