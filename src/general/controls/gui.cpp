// This part of Gui has the frame, its windows, and the record of what is on screen.
#include "general/controls/gui.h"

#include <utility>

#include "general/controls/style.h"

namespace curling {
namespace {

constexpr double kEaseSeconds = 0.09;
constexpr double kLongestEase = 0.05;
constexpr float kDialogRadius = sizes::kPanelRadius + 2;
constexpr float kDialogMargin = 20;
constexpr float kRoomForDialogMargin = 400;

constexpr float kOutsideSpotlight = 0.55F;

// The box goes on the side with the most spare room. If that is not enough, it overlaps as little as it can.
Rect placedBeside(Rect spotlight, Rect box, Rect room) {
  const std::array spare{spotlight.x - room.x - box.w, spotlight.y - room.y - box.h,
                         room.right() - spotlight.right() - box.w, room.bottom() - spotlight.bottom() - box.h};
  const Vec out = unitOf(kDirs[std::ranges::max_element(spare) - spare.begin()]);
  const Vec apart = Vec{spotlight.w + box.w, spotlight.h + box.h} * 0.5F + Vec{sizes::kPadding, sizes::kPadding};
  box = Rect::around(spotlight.centre() + Vec{out.x * apart.x, out.y * apart.y}, box.w, box.h);
  if (out.y == 0) box.y = spotlight.bottom() - box.h;
  box.x = std::max(std::min(box.x, room.right() - box.w), room.x);
  box.y = std::max(std::min(box.y, room.bottom() - box.h), room.y);
  return box;
}

void dimAround(Scene& scene, Rect spotlight, Rect rest) {
  const Pen shade{faded(scene.theme().window, kOutsideSpotlight)};
  scene.box(rest.cutTop(spotlight.y - rest.y), shade);
  scene.box(rest.cutBottom(rest.bottom() - spotlight.bottom()), shade);
  scene.box(rest.cutLeft(spotlight.x - rest.x), shade);
  scene.box(rest.cutRight(rest.right() - spotlight.right()), shade);
  scene.box(spotlight, {scene.theme().push, 2}, sizes::kPanelRadius);
}

}  // namespace

Gui::Gui(Canvas& canvas) : canvas_(canvas), scene_(canvas.makeScene(themeOf(ThemeName::Dark), 1)) {
  ImGui::GetIO().ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
  ImGuiContext& context = *ImGui::GetCurrentContext();
  context.ConfigNavWindowingKeyNext = context.ConfigNavWindowingKeyPrev = ImGuiKey_None;  // There is only one window.
  takeOverPasting();
}

void Gui::beginFrame(const Theme& theme, float scale, double seconds, bool reducedMotion, bool byTouch) {
  if (&theme != &scene_.theme() || scale != scale_) {
    scene_ = canvas_.makeScene(theme, scale);
    applyStyle(theme, scale);
  }
  scale_ = scale;
  seconds_ = seconds;
  byTouch_ = byTouch;
  easing_ = reducedMotion ? 1 : toFloat(1 - std::exp(-std::min(seconds, kLongestEase) / kEaseSeconds));
  controls_.clear();
  groups_ = 0;
  enterMakesLine_ = false;
  focusedList_.reset();
  texts_.clear();
  wantsFrame_ = false;
  std::erase_if(wrapped_, [](WrappedText& text) { return !std::exchange(text.used, false); });
  if (reducedMotion && ImGui::GetTopMostPopupModal() != nullptr) ImGui::GetCurrentContext()->DimBgRatio = 1;
  ImGui::PushFont(canvas_.fonts().fontOf(Font::Regular),
                  Fonts::lineHeightOf(Font::Regular, sizes::kControlText * scale));
}

void Gui::endFrame() {
  tipFrames_ = std::exchange(tipShown_, false) ? tipFrames_ + 1 : 0;
  keepFocus();
  inserted_.clear();
  rewritten_.reset();
  wantedFocus_.clear();
  if (!hasInput()) {  // While input is queued, the pointer may not have arrived yet.
    slid_ = {};
    spread_ = 1;
  }
  ImGui::PopFont();
  Window::endFrame();
}

bool Gui::wantsFrame() const {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  const bool dimming = ImGui::GetTopMostPopupModal() != nullptr && context.DimBgRatio < 1;
  return wantsFrame_ || dimming;
}

void Gui::mainWindow(const Draw& draw) {
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("Main", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus);
  mainWindow_ = ImGui::GetCurrentWindow();
  draw();
  flush();
  ImGui::End();
}

void Gui::modal(const Label& title, int serial, Vec size, std::optional<Rect> spotlight,
                const std::function<void(Rect)>& draw) {
  const Rect room = screen().inset(sizes::kGap);
  const Rect centred = Rect::around(room.centre(), std::min(size.x, room.w), std::min(size.y, room.h));
  const ImRect box = pixelsOf(spotlight ? placedBeside(*spotlight, centred, room) : centred, scale_);
  // Two names in turn give each new dialog a fresh window without piling them up.
  const bool fresh =
      std::exchange(modalSerial_, serial) != serial || !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
  const char* const name = serial % 2 == 0 ? "Dialog" : "OtherDialog";
  if (fresh) {
    ImGui::OpenPopup(name);
    dropFocus();
    focus_.reset();
  }
  ImGui::SetNextWindowPos(box.Min);
  ImGui::SetNextWindowSize(box.GetSize());
  Styled frame;
  frame.size(ImGuiStyleVar_WindowRounding, kDialogRadius * scale_).color(ImGuiCol_Border, theme().line);
  if (spotlight) frame.color(ImGuiCol_ModalWindowDimBg, faded(theme().window, 0));
  if (!ImGui::BeginPopupModal(
          name, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse))
    return;
  if (spotlight) {
    ImGui::PushClipRect({}, ImGui::GetIO().DisplaySize, false);
    dimAround(scene_, *spotlight, screen());
    scene_.box(pointsOf(box, scale_), {theme().panel}, kDialogRadius);
    scene_.box(pointsOf(box, scale_), {theme().push, 1.5F}, kDialogRadius);
    flush();
    ImGui::PopClipRect();
  }
  // What lies behind the dialog can be seen but not used.
  controls_ = {{idOf(title.id), Role::DialogBox, title.text, {}, pointsOf(box, scale_)}};
  Rect inside =
      pointsOf(box, scale_).inset(room.w < kRoomForDialogMargin ? sizes::kPadding : kDialogMargin, sizes::kPadding);
  scene_.label(inside.cutTop(sizes::kControl, sizes::kGap), title.text, plain(sizes::kTitleText).bold());
  ImGui::PushID(serial);
  scoped(messageOf(title.id).key, [&] { draw(inside); });
  ImGui::PopID();
  flush();
  ImGui::EndPopup();
}

void Gui::closeModal() {
  if (ImGui::GetTopMostPopupModal() != nullptr) closePopups();
}

void Gui::closePopups() { ImGui::ClosePopupToLevel(0, true); }

void Gui::overlay(const Draw& draw) {
  draw();
  flushInto(*ImGui::GetForegroundDrawList());
}

void Gui::scoped(std::string_view name, const Draw& draw) {
  const std::size_t outer = scope_.size();
  scope_.append(name).append("/");
  ImGui::PushID(name.data(), name.data() + name.size());
  draw();
  ImGui::PopID();
  scope_.resize(outer);
}

void Gui::grouped(std::optional<Msg> name, const Draw& draw) {
  const std::optional<ControlGroup> outer = group_;
  group_ = {++groups_, name ? say(*name) : outer.value_or(ControlGroup{}).name};
  draw();
  group_ = outer;
}

void Gui::clipped(Rect rect, const Draw& draw) {
  flush();
  const ImRect clip = pixelsOf(rect, scale_);
  ImGui::PushClipRect(clip.Min, clip.Max, true);
  ++clips_;
  draw();
  flush();
  --clips_;
  ImGui::PopClipRect();
}

void Gui::flush() { flushInto(*ImGui::GetWindowDrawList()); }

void Gui::flushInto(ImDrawList& list) {
  canvas_.draw(list, scene_, scale_);
  const Rect clip = pointsOf({list.GetClipRectMin(), list.GetClipRectMax()}, scale_);
  for (const Text& text : scene_.texts()) {
    noteText(text.text, text.at, text.style);
    if (clips_ > 0 && !clip.overlaps(texts_.back().rect)) texts_.pop_back();
  }
  scene_.clear();
}

Rect Gui::screen() const {
  return {0, 0, ImGui::GetIO().DisplaySize.x / scale_, ImGui::GetIO().DisplaySize.y / scale_};
}

void Gui::placeAt(Rect rect) const { ImGui::SetCursorScreenPos(pixelsOf(rect.corner(), scale_)); }

void Gui::note(std::string id, Role role, std::string text, EnumSet<ControlState> state) {
  const ImGuiContext& context = *ImGui::GetCurrentContext();
  ImRect rect = context.LastItemData.Rect;
  rect.ClipWithFull(context.CurrentWindow->ClipRect);
  state.set(ControlState::Focused, context.NavCursorVisible && ImGui::IsItemFocused());
  state.set(ControlState::Scrolls, clips_ > 0);
  controls_.push_back({std::move(id), role, std::move(text), state, pointsOf(rect, scale_)});
  if (role == Role::Radio || role == Role::Tab) controls_.back().group = group_;
  if (controls_.back().id != wantedFocus_) return;
  focusLast();
  // A control that fills its window, as the field for code does, is always in view.
  if (context.LastItemData.Rect.GetHeight() < context.CurrentWindow->ClipRect.GetHeight()) ImGui::ScrollToItem();
}

void Gui::noteText(std::string_view text, Vec at, const TextStyle& style) {
  const float width = scene_.widthOf(text, style);
  texts_.push_back({std::string(text),
                    {at.x - width * shareBefore(style.align), at.y - style.size / 2, width, style.size},
                    clips_ > 0});
}

}  // namespace curling
