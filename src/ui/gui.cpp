// Frames, layers and input. The widgets' looks are in widgets.cpp.
#include "ui/gui.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <utility>

namespace curling {
namespace {

constexpr double kTipDelay = 0.5;
constexpr float kDragThreshold = 4;

ImVec4 toImGui(Color color) { return ImColor(color.r, color.g, color.b, color.a); }

}  // namespace

Gui::Gui(Window& window) : window_(window), scene_(window.makeScene(themeOf(ThemeName::Dark), 1)) {}

void Gui::beginFrame(const Theme& theme, float scale, double seconds) {
  if (&theme != &scene_.theme() || scale != scale_) {
    scene_ = window_.makeScene(theme, scale);
    ImGuiStyle& style = ImGui::GetStyle();
    std::ranges::fill(style.Colors, ImVec4{});
    style.Colors[ImGuiCol_Text] = style.Colors[ImGuiCol_InputTextCursor] = toImGui(theme.text);
    style.Colors[ImGuiCol_TextSelectedBg] = toImGui(faded(theme.push, 0.4F));
    style.Colors[ImGuiCol_ScrollbarGrab] = style.Colors[ImGuiCol_ScrollbarGrabHovered] =
        style.Colors[ImGuiCol_ScrollbarGrabActive] = toImGui(theme.muted);
    style.WindowPadding = {};
    style.WindowBorderSize = 0;
    style.FramePadding = {sizes::kGap * scale,
                          (sizes::kControl * scale - Fonts::lineHeightOf(Font::Regular, sizes::kText * scale)) / 2};
  }
  scale_ = scale;
  seconds_ = seconds;
  controls_.clear();
  texts_.clear();
  tip_.clear();
  controlWasFocused_ = std::exchange(controlFocused_, false);
  wantsFrame_ = false;
}

void Gui::endFrame() {
  tipAge_ = tip_ == lastTip_ ? tipAge_ + seconds_ : std::max(tipAge_ - 2 * kTipDelay, 0.0);
  lastTip_ = tip_;
  tipFrames_ = !tip_.empty() && tipAge_ >= kTipDelay ? std::min(tipFrames_ + 1, 3) : 0;
  if (tipFrames_ > 0) layer(-1, false, [&] { drawTip(); });
  if (!tip_.empty() && tipFrames_ < 3) requestFrame();  // ImGui keeps a new window hidden for its first frame.
  tipAge_ = std::min(tipAge_, 2 * kTipDelay);
  ImGui::Render();
}

void Gui::drawTip() {
  const TextStyle style{sizes::kSmallText, theme().text};
  const float width = std::min(scene_.widthOf(tip_, style) + 1, 380.0F);
  const Rect bounds = screen().inset(sizes::kSliver);
  Rect box{0, 0, width + 2 * sizes::kGap, scene_.heightOf(tip_, width, style) + sizes::kPadding};
  box.x = std::max(bounds.x, std::min(mouse().x + sizes::kGap, bounds.right() - box.w));
  box.y = mouse().y + 22 + box.h < bounds.bottom() ? mouse().y + 22 : mouse().y - box.h - sizes::kPadding;
  scene_.box(box, {theme().window}, sizes::kControlRadius);
  scene_.box(box, {theme().muted, 1}, sizes::kControlRadius);
  scene_.paragraph(box.inset(sizes::kGap, sizes::kSliver), tip_, style);
}

void Gui::tip(std::string text, bool atOnce) {
  if (!ImGui::IsItemHovered() || ImGui::IsAnyMouseDown() || text.empty()) return;
  tip_ = std::move(text);
  if (atOnce) {
    lastTip_ = tip_;
    tipAge_ = kTipDelay;
  }
}

void Gui::layer(int number, bool live, const std::function<void()>& draw) {
  ImGuiIO& io = ImGui::GetIO();
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(io.DisplaySize);
  if (live && std::exchange(liveLayer_, number) != number) {
    ImGui::SetNextWindowFocus();
    ImGui::SetNavCursorVisible(false);
  }
  // In the main layer the keys are shortcuts; in dialogs they move between controls.
  if (live) io.ConfigFlags = number > 0 ? ImGuiConfigFlags_NavEnableKeyboard : ImGuiConfigFlags_None;
  ImGuiWindowFlags flags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                           ImGuiWindowFlags_NoScrollWithMouse;
  if (!live) flags |= ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing;
  if (number == 0) flags |= ImGuiWindowFlags_NoBringToFrontOnFocus;
  if (number < 0) flags |= ImGuiWindowFlags_Tooltip;
  // Two names in turn give each new dialog a fresh window without piling them up.
  ImGui::Begin(std::to_string(number > 0 ? 1 + number % 2 : number).c_str(), nullptr, flags);
  ImGui::PushID(number);
  live_ = live;
  if (live && number > 0) controls_.clear();
  draw();
  flush();
  ImGui::PopID();
  ImGui::End();
}

void Gui::scoped(std::size_t scope, const std::function<void()>& draw) {
  ImGui::PushID(static_cast<int>(scope));
  draw();
  ImGui::PopID();
}

void Gui::clipped(Rect rect, const std::function<void()>& draw) {
  flush();
  ImGui::PushClipRect({rect.x * scale_, rect.y * scale_}, {rect.right() * scale_, rect.bottom() * scale_}, true);
  draw();
  flush();
  ImGui::PopClipRect();
}

void Gui::flush() {
  window_.draw(*ImGui::GetWindowDrawList(), scene_, scale_);
  for (const Text& text : scene_.texts()) {
    const float width = scene_.widthOf(text.text, text.style);
    texts_.push_back(
        {text.text,
         {text.at.x - width * toFloat(text.style.align) / 2, text.at.y - text.style.size / 2, width, text.style.size}});
  }
  scene_.clear();
}

Rect Gui::screen() const {
  return {0, 0, ImGui::GetIO().DisplaySize.x / scale_, ImGui::GetIO().DisplaySize.y / scale_};
}

Vec Gui::mouse() const {
  return ImGui::IsMousePosValid() ? Vec{ImGui::GetMousePos().x, ImGui::GetMousePos().y} * (1 / scale_) : Vec{-1, -1};
}

bool Gui::shiftHeld() { return ImGui::GetIO().KeyShift; }
bool Gui::mouseHeld() { return ImGui::IsAnyMouseDown(); }
bool Gui::typing() { return ImGui::GetIO().WantTextInput; }
bool Gui::fieldLeft() { return ImGui::IsItemDeactivated(); }

bool Gui::pressed(Key key) const {
  if (key == Key::Cancel) return ImGui::IsKeyPressed(ImGuiKey_Escape, false);
  return !controlWasFocused_ &&
         (ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false));
}

// Moves ImGui's cursor there and pushes an ID made of the name and how often it has come up.
void Gui::place(std::string_view name, Rect rect) {
  const auto repeats = static_cast<std::size_t>(std::ranges::count(controls_, name, &Item::text));
  controls_.push_back({std::string(name), rect});
  ImGui::SetCursorScreenPos({rect.x * scale_, rect.y * scale_});
  ImGui::PushID(static_cast<int>(std::hash<std::string_view>{}(name) + repeats));
}

Touch Gui::touch(std::string_view name, Rect rect) {
  place(name, rect);
  const bool released =
      ImGui::InvisibleButton("touch", {std::max(rect.w * scale_, 1.0F), std::max(rect.h * scale_, 1.0F)},
                             ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  ImGui::PopID();
  const ImGuiIO& io = ImGui::GetIO();
  const bool dragged = io.MouseDragMaxDistanceSqr[0] > kDragThreshold * kDragThreshold * scale_ * scale_;
  Touch touch{ImGui::IsItemHovered(), ImGui::IsItemActivated(), ImGui::IsItemActive(),
              released && io.MouseReleased[0] && !dragged, io.MouseDown[1]};
  if (touch.held && !touch.pressed && dragged) touch.drag = Vec{io.MouseDelta.x, io.MouseDelta.y} * (1 / scale_);
  if (touch.hovered) touch.wheel = {io.MouseWheelH, io.MouseWheel};
  return touch;
}

bool Gui::control(std::string_view name, Rect rect, bool& hovered, bool enabled) {
  place(name, rect);
  const bool navigable = enabled && live_ && liveLayer_ > 0;
  const bool clicked =
      ImGui::InvisibleButton("control", {std::max(rect.w * scale_, 1.0F), std::max(rect.h * scale_, 1.0F)},
                             navigable ? ImGuiButtonFlags_EnableNav : ImGuiButtonFlags_None);
  ImGui::PopID();
  const bool focused = navigable && ImGui::IsItemFocused() && ImGui::GetIO().NavVisible;
  if (focused) scene_.box(rect.inset(-1), {theme().text, 1.5F}, sizes::kControlRadius + 1);
  controlFocused_ = controlFocused_ || focused;
  hovered = enabled && (ImGui::IsItemHovered() || focused);
  return enabled && clicked;
}

bool Gui::field(Rect rect, std::string_view name, std::string& text, Field kind, bool takeFocus) {
  scene_.box(rect, {theme().window}, sizes::kControlRadius);
  flush();
  window_.fonts().noteText(text);
  place(name, rect);
  ImGui::PushFont(window_.fonts().fontOf(Font::Regular), Fonts::lineHeightOf(Font::Regular, sizes::kText * scale_));
  ImGui::SetNextItemWidth(std::max(rect.w * scale_, 1.0F));
  if (takeFocus) ImGui::SetKeyboardFocusHere();
  const ImGuiInputTextFlags lines = ImGuiInputTextFlags_WordWrap | ImGuiInputTextFlags_CtrlEnterForNewLine;
  const bool changed = kind == Field::Line
                           ? ImGui::InputText("##field", &text, ImGuiInputTextFlags_AutoSelectAll)
                           : ImGui::InputTextMultiline("##field", &text, {rect.w * scale_, rect.h * scale_}, lines);
  ImGui::PopFont();
  ImGui::PopID();
  const bool active = ImGui::IsItemActive();
  scene_.box(rect, {active ? theme().push : theme().line, 1}, sizes::kControlRadius);
  if (text.empty() && !active)
    scene_.label(Rect(rect).cutTop(sizes::kControl).inset(sizes::kGap, 0), name, {sizes::kText, theme().dim});
  texts_.push_back({text, {}});
  return changed;
}

void Gui::list(Rect rect, const std::string& name, std::size_t count, float rowHeight,
               std::optional<std::size_t> reveal, const std::function<void(std::size_t, Rect)>& drawRow) {
  Scroll& scroll = scrolls_[name];
  const float total = rowHeight * toFloat(count);
  const float range = std::max(total - rect.h, 0.0F);
  if (live_ && rect.contains(mouse()))
    scroll.target -= ImGui::GetIO().MouseWheel * std::max(rowHeight, 3 * sizes::kRow);
  if (reveal && std::exchange(scroll.revealed, reveal) != reveal) {
    const float top = rowHeight * toFloat(*reveal);
    scroll.target = std::min(top, std::max(scroll.target, top + rowHeight - rect.h));
  }
  if (range > 0) {
    const Rect track = rect.cutRight(sizes::kGap, 2);
    const float thumb = std::min(std::max(track.h * track.h / total, sizes::kRow), track.h - 1);
    const Touch bar = touch(name + " scrollbar", track);
    if (bar.held)
      scroll.offset = scroll.target =
          std::clamp((mouse().y - track.y - thumb / 2) / (track.h - thumb), 0.0F, 1.0F) * range;
    scene_.box({track.x + 2, track.y + (track.h - thumb) * std::min(scroll.offset / range, 1.0F), track.w - 3, thumb},
               {bar.hovered || bar.held ? theme().dim : theme().muted}, 3);
  }
  scroll.target = std::clamp(scroll.target, 0.0F, range);
  if (approach(scroll.offset, scroll.target, std::min(easing * 1.5F, 1.0F), std::max(0.5F, range * 1e-6F)))
    requestFrame();
  scroll.offset = std::min(scroll.offset, range);
  clipped(rect, [&] {
    for (auto row = static_cast<std::size_t>(scroll.offset / rowHeight); row < count; ++row) {
      const float y = rect.y + std::round(rowHeight * toFloat(row) - scroll.offset);
      if (y >= rect.bottom()) break;
      drawRow(row, {rect.x, y, rect.w, rowHeight});
    }
  });
}

}  // namespace curling
