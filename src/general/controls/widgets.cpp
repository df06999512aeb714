// This part of Gui draws buttons and similar widgets.
#include <utility>
#include "general/controls/gui.h"
#include "general/controls/style.h"

namespace curling {
namespace {

constexpr float kDragThreshold = 4;
constexpr float kButtonMargin = 11;
constexpr float kSplitterNudge = 16;
constexpr float kWidestTip = 380;
constexpr int kTipFrames = 3;  // ImGui keeps a new window hidden while it measures it.
constexpr int kLongStep = 10;
constexpr double kReadingPerLetter = 0.04;

void drawIcon(Scene& scene, Vec centre, Icon icon, Color color) {
  constexpr float kArm = 4.5F;
  const Pen pen{color, 1.6F};
  if (icon == Icon::Close) return scene.cross(centre, kArm - 1, pen);
  if (icon == Icon::Menu) {
    for (const float y : {-kArm, 0.0F, kArm}) scene.line(centre + Vec{-kArm - 2, y}, centre + Vec{kArm + 2, y}, pen);
    return;
  }
  if (icon == Icon::Globe) {
    constexpr float kRadius = 7.5F;
    const Pen thin{color, 1.2F};
    scene.disc(centre, kRadius, thin);
    scene.box(Rect::around(centre, kRadius * 0.95F, 2 * kRadius), thin, kRadius);
    for (const float y : {-2.5F, 2.5F}) scene.line(centre + Vec{1 - kRadius, y}, centre + Vec{kRadius - 1, y}, thin);
    return;
  }
  if (icon == Icon::Panels) {
    const Pen thin{color, 1.3F};
    const Rect window = Rect::around(centre, 16, 13);
    scene.box(window, thin, sizes::kHair);
    scene.line({centre.x + 1, window.y + 1}, {centre.x + 1, window.bottom() - 1}, thin);
    return scene.line({centre.x + 1, centre.y}, {window.right() - 1, centre.y}, thin);
  }
  if (icon == Icon::Target) {
    scene.disc(centre, kArm, {color, 1.4F});
    for (const Dir dir : kDirs)
      scene.line(centre + unitOf(dir) * (kArm - 1.5F), centre + unitOf(dir) * (kArm + 2.5F), {color, 1.4F});
    return;
  }
  if (icon == Icon::Grow || icon == Icon::Shrink) {
    const Pen thin{faded(color, 0.7F), 1.3F};
    for (const Vec out : {Vec{1, -1}, Vec{-1, 1}}) {
      const Vec tip = centre + out * (icon == Icon::Grow ? kArm : 1.5F);
      const float arm = icon == Icon::Grow ? -4 : 4;
      scene.line(tip, tip + Vec{out.x * arm, 0}, thin);
      scene.line(tip, tip + Vec{0, out.y * arm}, thin);
      scene.line(tip, tip + out * arm * 0.8F, thin);
    }
    return;
  }
  if (icon == Icon::Present) {
    scene.box(Rect::around(centre, 4 * kArm, 3 * kArm), pen, sizes::kHair);
    return scene.chevron(centre + Vec{2, 0}, Dir::Right, kArm - 1.5F, pen);
  }
  const Dir dir =
      entryFor(icon, std::array{Dir::Left, Dir::Left, Dir::Left, Dir::Right, Dir::Right, Dir::Up, Dir::Down});
  const bool toEnd = icon == Icon::First || icon == Icon::Last;
  scene.chevron(centre + unitOf(dir) * (toEnd ? 0.5F : 2), dir, kArm, pen);
  const Vec bar = centre + unitOf(dir) * kArm;
  if (toEnd) scene.line(bar - Vec{0, kArm + 0.5F}, bar + Vec{0, kArm + 0.5F}, pen);
}

// The tab is outlined on three sides, and is open to its page below.
void drawOpenTab(Scene& scene, Rect tab) {
  const Pen side{scene.theme().muted};
  scene.box(tab, {faded(scene.theme().push, 0.12F)});
  scene.box({tab.x, tab.y, 1, tab.h + 1}, side);
  scene.box({tab.right() - 1, tab.y, 1, tab.h + 1}, side);
  scene.box(tab.cutTop(sizes::kHair), {scene.theme().push}, 1);
}

bool underPointer() { return ImGui::IsItemHovered(ImGuiHoveredFlags_NoNavOverride); }

}  // namespace

void Gui::fill(Rect rect, Color color, float radius) {
  const ImRect box = pixelsOf(rect, scale_);
  ImGui::GetWindowDrawList()->AddRectFilled(box.Min, box.Max, packed(color), radius * scale_);
}

Rect Gui::panel(Rect rect, std::string_view title, Rect* heading) {
  // The panel is one shape, because software OpenGL is slow on the long, thin triangles of ImGui's rounded rectangle.
  scene_.box(rect, {theme().panel}, sizes::kPanelRadius);
  flush();
  rect = rect.inset(sizes::kPadding, sizes::kGap);
  if (title.empty() && heading == nullptr) return rect;
  Rect row = rect.cutTop(heading != nullptr ? sizes::kControl : sizes::kRow, sizes::kHair);
  takeCorner(row);
  if (!title.empty()) row.cutLeft(scene_.label(row, title, dim().bold()), sizes::kGap);
  if (heading != nullptr) *heading = row;
  return rect;
}

// Half of the corner lies in the panel's margin.
void Gui::takeCorner(Rect& row) {
  if (!corner_) return;
  const float side = byTouch_ ? sizes::kControl : sizes::kRow;
  const Rect end = row.cutRight(side - sizes::kGap - sizes::kHair, sizes::kGap + 1);
  std::exchange(corner_, {})(Rect::around({end.x + side / 2, end.centre().y}, side, side));
}

Touch Gui::drawing(const Label& label, Rect rect) {
  placeAt(rect);
  const bool released = ImGui::InvisibleButton(
      messageOf(label.id).key, pixelsOf(rect, scale_).GetSize(),
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_EnableNav);
  note(idOf(label.id), Role::Drawing, label.text);
  const ImGuiIO& io = ImGui::GetIO();
  const auto draggedWith = [&](int button) {
    return io.MouseDragMaxDistanceSqr[button] > kDragThreshold * kDragThreshold * scale_ * scale_;
  };
  const bool dragged = draggedWith(io.MouseDown[1] ? 1 : 0);
  Touch touch{underPointer(), ImGui::IsItemActivated(), ImGui::IsItemActive(),
              released && io.MouseReleased[0] && !dragged, io.MouseDown[1]};
  if (touch.held && !touch.pressed && dragged) touch.drag = Vec{io.MouseDelta.x, io.MouseDelta.y} * (1 / scale_);
  touch.secondaryClicked = released && io.MouseReleased[1] && !draggedWith(1);
  if (!touch.hovered) return touch;
  touch.wheel = {io.MouseWheelH, io.MouseWheel};
  touch.pan = std::exchange(slid_, {}) * (1 / scale_);
  if (io.MouseDown[2]) touch.pan = touch.pan + Vec{io.MouseDelta.x, io.MouseDelta.y} * (1 / scale_);
  touch.pinch = std::exchange(spread_, 1);
  return touch;
}

void Gui::hotspot(const Label& label, Rect rect) {
  drawing(label, rect);
  controls_.back().role = Role::Hotspot;
}

float Gui::splitter(Msg id, Rect gap) {
  const bool upright = gap.h > gap.w;
  const Touch touch = drawing(id, gap);
  Control& control = controls_.back();
  control.role = Role::Splitter;
  if (touch.hovered || touch.held) {
    ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    scene_.box(gap.inset((sizes::kGap - sizes::kHair) / 2), {theme().push}, 1);
  }
  const Vec pulled = mouse() - gap.centre();
  if (touch.held && ImGui::IsAnyMouseDown()) return upright ? pulled.x : pulled.y;
  if (!control.is(ControlState::Focused)) return 0;
  const auto pressed = [](ImGuiKey key) {
    ImGui::SetKeyOwner(key, ImGui::GetItemID());
    return ImGui::IsKeyPressed(key, ImGuiInputFlags_Repeat, ImGui::GetItemID()) ? kSplitterNudge : 0;
  };
  return pressed(upright ? ImGuiKey_RightArrow : ImGuiKey_DownArrow) -
         pressed(upright ? ImGuiKey_LeftArrow : ImGuiKey_UpArrow);
}

float Gui::buttonWidth(std::string_view text) const {
  return std::round(scene_.widthOf(text, plain(sizes::kControlText).bold())) + 2 * kButtonMargin;
}

// With ImGui's BeginDisabled, a control that disables itself, as Undo does, would lose the focus.
bool Gui::button(const Label& label, Rect rect, const ButtonStyle& style) {
  const Theme& colors = theme();
  const bool lit = (style.lit || style.on) && style.enabled;
  const Color base = lit ? colors.push : faded(colors.line, style.enabled ? 1 : 0.45F);
  const Color resting = style.flat && !lit ? faded(base, 0) : base;
  const float tint = style.flat && !lit ? 0.06F : 0.12F;
  const Color hovered = style.enabled && (pointerMoved() || buttonHeld()) ? mix(base, colors.text, tint) : resting;
  const TextStyle ink{sizes::kControlText,
                      lit ? colors.onAccent : mix(colors.panel, colors.text, style.enabled ? 1 : 0.35F),
                      lit ? Font::Bold : Font::Regular, Align::Centre};
  Styled styled;
  styled.color(ImGuiCol_Button, resting).color(ImGuiCol_ButtonHovered, hovered).color(ImGuiCol_ButtonActive, hovered);
  styled.color(ImGuiCol_Text, ink.color).font(canvas_.fonts(), ink.font, ink.size * scale_);
  styled.size(ImGuiStyleVar_FramePadding, ImVec2{}).flag(ImGuiItemFlags_NoTabStop, !style.enabled);
  placeAt(rect);
  const Label shown{label.id, style.icon == Icon::None ? label.text : ""};
  const bool clicked = ImGui::Button(imguiLabel(shown).c_str(), pixelsOf(rect, scale_).GetSize());
  note(idOf(label.id), Role::Button, label.text, stateOf(style.on, style.enabled));
  if (style.icon == Icon::None) {
    noteText(label.text, rect.centre(), ink);
  } else {
    drawIcon(scene_, rect.centre(), style.icon, ink.color);
  }
  return clicked && style.enabled;
}

bool Gui::checkbox(const Label& label, Rect rect, bool checked, bool enabled) {
  const TextStyle ink = plain(sizes::kControlText).in(faded(theme().text, enabled ? 1 : 0.4F));
  const float side = Fonts::lineHeightOf(ink.font, ink.size * scale_) / scale_;
  const Color touched = faded(theme().line, enabled ? 1 : 0);
  Styled styled;
  styled.color(ImGuiCol_FrameBg, checked ? theme().push : faded(touched, 0)).color(ImGuiCol_Text, ink.color);
  styled.color(ImGuiCol_FrameBgHovered, checked ? theme().push : touched)
      .color(ImGuiCol_FrameBgActive, checked ? theme().push : touched);
  styled.color(ImGuiCol_Border, checked ? theme().push : faded(theme().dim, enabled ? 1 : 0.4F));
  styled.size(ImGuiStyleVar_FramePadding, ImVec2{}).size(ImGuiStyleVar_FrameRounding, sizes::kSliver * scale_);
  styled.size(ImGuiStyleVar_FrameBorderSize, std::max(scale_, 1.0F)).flag(ImGuiItemFlags_NoTabStop, !enabled);
  placeAt(rect.inset(0, (rect.h - side) / 2));
  bool shown = checked;
  const bool clicked = ImGui::Checkbox(imguiLabel(label).c_str(), &shown);
  note(idOf(label.id), Role::Checkbox, label.text, stateOf(checked, enabled));
  noteText(label.text, {rect.x + side + sizes::kGap, rect.centre().y}, ink);
  return clicked && enabled;
}

bool Gui::stepper(Msg name, Rect rect, int& value, Bounds bounds, const std::string& shown) {
  fill(rect, theme().line, sizes::kControlRadius);
  const int before = value;
  const float endWidth = std::max(std::floor(rect.w / 4), sizes::kRow);
  const std::string number = shown.empty() ? std::to_string(before) : shown;
  scoped(messageOf(name).key, [&] {
    for (const int change : {-1, 1}) {
      const Rect end = change < 0 ? rect.cutLeft(endWidth) : rect.cutRight(endWidth);
      const bool enabled = before + change >= bounds.lowest && before + change <= bounds.highest;
      const Label sign = change < 0 ? Label{Msg::Decrease, "−"} : Label{Msg::Increase, "+"};
      if (button(sign, end, {.enabled = enabled, .flat = true}))
        value = std::clamp(before + change * (shiftHeld() ? kLongStep : 1), bounds.lowest, bounds.highest);
      controls_.back().text = change < 0 ? say(Msg::Decrease, with<"name">(say(name)), with<"value">(number))
                                         : say(Msg::Increase, with<"name">(say(name)), with<"value">(number));
      if (bounds.highest - bounds.lowest > 3 * kLongStep) tip(Msg::ShiftByTen);
    }
  });
  scene_.label(rect, number, plain(sizes::kControlText).aligned(Align::Centre));
  return value != before;
}

Flow Gui::flowOf(std::span<const Msg> labels, float room) const {
  std::vector<float> widths(labels.size());
  std::ranges::transform(labels, widths.begin(), [&](Msg label) { return buttonWidth(say(label)); });
  return {widths, room};
}

bool Gui::choice(Rect rect, std::span<const Msg> labels, std::size_t& chosen, Width width, Role role) {
  const std::size_t before = chosen;
  float needed = -sizes::kSliver;
  for (const Msg label : labels) needed += buttonWidth(say(label)) + sizes::kSliver;
  if (width == Width::AsNeeded) rect = rect.cutLeft(needed);
  const std::vector<Rect> places = flowOf(labels, rect.w).placesIn(rect);
  grouped({}, [&] {
    for (std::size_t index = 0; index < labels.size(); ++index) {
      if (button(labels[index], places[index], {.on = index == before})) chosen = index;
      controls_.back().role = role;
      controls_.back().group = group_;
    }
  });
  return chosen != before;
}

bool Gui::tabs(Rect& row, std::span<const Label> labels, std::size_t& chosen) {
  const TextStyle ink = plain(sizes::kControlText).aligned(Align::Centre);
  float width = sizes::kGap;
  for (const Label& label : labels) width += scene_.widthOf(label.text, ink) + 2 * sizes::kGap + 1;
  Styled styled;
  styled.size(ImGuiStyleVar_FramePadding, ImVec2{std::round(sizes::kGap * scale_), ImGui::GetStyle().FramePadding.y});
  styled.size(ImGuiStyleVar_ItemInnerSpacing, ImVec2{});
  const ImGuiID id = ImGui::GetID(messageOf(labels.front().id).key);
  ImGuiTabBar* const bar = ImGui::GetCurrentContext()->TabBars.GetOrAddByKey(id);
  bar->ID = id;
  const Rect rect = row.cutLeft(width);
  placeAt(rect);
  if (!ImGui::BeginTabBarEx(bar, pixelsOf(rect, scale_),
                            ImGuiTabBarFlags_NoTooltip | ImGuiTabBarFlags_NoTabListScrollingButtons |
                                ImGuiTabBarFlags_FittingPolicyScroll))
    return false;
  const std::size_t before = chosen;
  const ControlGroup group{++groups_, ""};
  for (std::size_t index = 0; index < labels.size(); ++index) {
    const Label& label = labels[index];
    if (ImGui::BeginTabItem(imguiLabel(label).c_str(), nullptr, index == before ? ImGuiTabItemFlags_SetSelected : 0))
      ImGui::EndTabItem();
    note(idOf(label.id), Role::Tab, label.text, stateOf(index == before, true));
    controls_.back().group = group;
    if (ImGui::IsItemActivated()) chosen = index;
    Rect tab = controls_.back().rect;
    noteText(label.text, tab.centre(), ink);
    const Rect base = tab.cutBottom(1);
    if (index != before) scene_.box(base, {theme().muted});
    if (index == before) drawOpenTab(scene_, tab);
  }
  ImGui::EndTabBar();
  return chosen != before;
}

void Gui::progressBar(Msg id, Rect rect, double share) {
  rect = rect.inset(0, (rect.h - sizes::kGap) / 2);
  placeAt(rect);
  ImGui::ProgressBar(toFloat(share), pixelsOf(rect, scale_).GetSize(), "");
  const std::string percent = say(Msg::Percent, with<"percent">(std::llround(100 * share)));
  // The bar gets its own scope, because the heading or the button of the same work may have the same id.
  scoped(messageOf(Msg::Percent).key, [&] { note(idOf(id), Role::ProgressBar, percent); });
}

void Gui::tip(const std::function<std::string()>& text, bool atOnce) {
  const bool pointed = underPointer() && pointerMoved_ && !ImGui::IsAnyMouseDown();
  const bool focused =
      controls_.back().is(ControlState::Focused) && controls_.back().role != Role::Drawing && !pointerMoved_;
  if ((!pointed && !focused) || tipShown_ || hoverStrength() == 0) return;
  const ImGuiHoveredFlags source = pointed ? ImGuiHoveredFlags_NoNavOverride : ImGuiHoveredFlags_None;
  if (!ImGui::IsItemHovered(source)) return;
  if (!atOnce && !ImGui::IsItemHovered(source | ImGuiHoveredFlags_DelayNormal)) return requestFrame();
  const std::string shown = text();
  if (shown.empty()) return;
  tipShown_ = true;
  readingSeconds_ = kReadingPerLetter * static_cast<double>(shown.size());
  if (tipFrames_ < kTipFrames) requestFrame();

  const TextStyle style = plain(sizes::kSmallText).in(faded(theme().text, hoverStrength()));
  const float width = std::min({scene_.widthOf(shown, style) + 1, kWidestTip, screen().w - 2 * sizes::kPadding});
  const Vec size{width + 2 * sizes::kGap, scene_.heightOf(shown, width, style) + sizes::kPadding};
  flush();
  Styled styled;
  styled.color(ImGuiCol_PopupBg, faded(theme().window, hoverStrength()))
      .color(ImGuiCol_Border, faded(theme().muted, hoverStrength()))
      .size(ImGuiStyleVar_WindowRounding, sizes::kControlRadius * scale_);
  ImGui::SetNextWindowSize(pixelsOf(size, scale_));
  if (!ImGui::BeginTooltip()) return;
  const ImVec2 corner = ImGui::GetWindowPos();
  scene_.paragraph(Rect{corner.x / scale_, corner.y / scale_, size.x, size.y}.inset(sizes::kGap, sizes::kSliver), shown,
                   style);
  flush();
  ImGui::EndTooltip();
}

}  // namespace curling
