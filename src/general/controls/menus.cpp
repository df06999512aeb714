// This part of Gui draws the menu bar and the drop-downs.
#include <utility>

#include "general/controls/gui.h"
#include "general/controls/style.h"

namespace curling {
namespace {

constexpr float kTitleMargin = 10;
// These are the spaces between the lines of two items.
constexpr float kItemAir = 9;
constexpr float kLeastItemAir = 2;
constexpr float kItemAirForFingers = 18;
constexpr float kChevronWidth = 14;
constexpr Vec kMenuPadding{16, 9};

// ImGui's own highlight has square corners.
void highlight(Scene& scene, Rect rect) { scene.box(rect, {faded(scene.theme().text, 0.11F)}, sizes::kControlRadius); }

// In an open menu, ← and → open its neighbour at once.
int sideStep() {
  const ImGuiID owner = ImGui::GetID("Neighbours");
  for (const ImGuiKey key : {ImGuiKey_LeftArrow, ImGuiKey_RightArrow}) ImGui::SetKeyOwner(key, owner);
  return static_cast<int>(ImGui::IsKeyPressed(ImGuiKey_RightArrow, 0, owner)) -
         static_cast<int>(ImGui::IsKeyPressed(ImGuiKey_LeftArrow, 0, owner));
}

}  // namespace

void Gui::drawMenu(Msg name, float air, const Draw& drawItems) {
  Styled items;
  items.size(ImGuiStyleVar_ItemSpacing, pixelsOf(Vec{2 * (kMenuPadding.x - sizes::kSliver), air}, scale_));
  ++clips_;
  if (slid_.y != 0 && !hasInput()) ImGui::SetScrollY(std::max(ImGui::GetScrollY() - slid_.y, 0.0F));
  scoped(messageOf(name).key, drawItems);
  flush();
  --clips_;
}

float Gui::dropDownWidth(std::string_view text) const {
  return std::round(scene_.widthOf(text, plain(sizes::kControlText))) + 2 * kTitleMargin + kChevronWidth + 1;
}

void Gui::dropDown(const Label& label, Rect rect, const Draw& drawItems) {
  const std::string popup = std::string(messageOf(label.id).key) + "Items";
  const bool pressed = button({label.id, ""}, rect);
  if (pressed) ImGui::OpenPopup(popup.c_str());
  Control& control = controls_.back();
  control.role = Role::DropDown;
  control.text = label.text;
  control.state.set(ControlState::Checked, ImGui::IsPopupOpen(popup.c_str()));
  if (!control.is(ControlState::Checked)) tip(label.id);
  Rect inside = rect.inset(kTitleMargin, 0);
  scene_.chevron(inside.cutRight(kChevronWidth).centre() + Vec{3, 2}, Dir::Down, 3.5F, {theme().text, 1.4F});
  scene_.label(inside, label.text, plain(sizes::kControlText));
  if (!ImGui::IsPopupOpen(popup.c_str())) return;

  // The menu opens towards the middle of the screen.
  flush();
  const bool leftwards = rect.centre().x > screen().centre().x;
  const bool upwards = rect.centre().y > screen().centre().y;
  const Vec anchor{leftwards ? rect.right() : rect.x, upwards ? rect.y - sizes::kHair : rect.bottom() + sizes::kHair};
  const Vec room{leftwards ? anchor.x : screen().w - anchor.x, upwards ? anchor.y : screen().h - anchor.y};
  ImGui::SetNextWindowPos(pixelsOf(anchor, scale_), ImGuiCond_Always, {leftwards ? 1.0F : 0, upwards ? 1.0F : 0});
  ImGui::SetNextWindowSizeConstraints({}, pixelsOf(room - Vec{sizes::kSliver, sizes::kSliver}, scale_));
  Styled styled;
  styled.size(ImGuiStyleVar_WindowPadding, pixelsOf(kMenuPadding, scale_))
      .size(ImGuiStyleVar_ItemSpacing, pixelsOf(Vec{sizes::kPadding, 0}, scale_));
  if (!ImGui::BeginPopup(popup.c_str(), ImGuiWindowFlags_NoMove)) return;
  drawMenu(label.id, byTouch_ ? kItemAirForFingers : kItemAir, drawItems);
  ImGui::EndPopup();
}

void Gui::menuBar(Rect& row, std::span<const Msg> titles, std::size_t mostItems,
                  const std::function<void(std::size_t)>& drawItems) {
  const TextStyle ink = plain(sizes::kControlText).aligned(Align::Centre);
  float width = sizes::kGap;
  for (const Msg title : titles) width += scene_.widthOf(say(title), ink) + 2 * kTitleMargin + 1;
  const ImRect bar = pixelsOf(row.cutLeft(width), scale_);
  const float room = ImGui::GetIO().DisplaySize.y - bar.Max.y - sizes::kGap * scale_;
  const float pitch = std::floor((room - 2 * kMenuPadding.y * scale_) / toFloat(mostItems));
  const float air = std::clamp((pitch - ImGui::GetFontSize()) / scale_, kLeastItemAir, kItemAir);
  flush();
  ImGui::SetNextWindowPos(bar.Min);
  ImGui::SetNextWindowSize(bar.GetSize());
  ImGui::Begin("Menus", nullptr,
               ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoScrollWithMouse);
  const std::optional<std::size_t> opening = std::exchange(menuToOpen_, std::nullopt);
  if (ImGui::BeginMenuBar()) {
    const float margin = std::round(kTitleMargin * scale_);
    ImGui::SetCursorScreenPos({bar.Min.x + margin / 2, bar.Min.y});
    // This must come before any menu is drawn, because all menus share one window.
    if (opening) {
      ImGui::OpenPopup(imguiLabel(titles[*opening]).c_str());
      ImGui::SetNavCursorVisible(true);
      ImGui::GetCurrentContext()->NavHighlightItemUnderNav = true;  // A resting pointer does not choose.
    }
    for (std::size_t index = 0; index < titles.size(); ++index) {
      const Label title = titles[index];
      const std::string label = imguiLabel(title);

      Styled styled;
      styled.size(ImGuiStyleVar_ItemSpacing, ImVec2{margin, 2 * ImGui::GetStyle().FramePadding.y})
          .size(ImGuiStyleVar_WindowPadding, pixelsOf(kMenuPadding, scale_));
      ImGui::SetNextWindowSizeConstraints({}, {FLT_MAX, room});
      const bool open = ImGui::BeginMenu(label.c_str());
      if (open) {
        drawMenu(title.id, air, [&] { drawItems(index); });
        if (const int step = sideStep(); step != 0 && !opening)
          menuToOpen_ = (index + titles.size() + step) % titles.size();
        ImGui::EndMenu();
      }
      note(idOf(title.id), Role::Menu, title.text, stateOf(open));
      noteText(title.text, controls_.back().rect.centre(), ink);
      if (open || ImGui::IsItemHovered(ImGuiHoveredFlags_NoNavOverride)) highlight(scene_, controls_.back().rect);
      flush();
    }
    ImGui::EndMenuBar();
  }
  ImGui::End();
}

bool Gui::menuItem(Msg name, const std::string& keys, bool checked, bool enabled) {
  const Label label = name;
  Styled styled;
  styled.color(ImGuiCol_NavCursor, faded(theme().text, 0));
  const bool chosen = ImGui::MenuItem(imguiLabel(label).c_str(), keys.c_str(), checked, enabled);
  note(idOf(name), Role::MenuItem, label.text, stateOf(checked, enabled));
  if (ImGui::IsItemHovered()) highlight(scene_, controls_.back().rect);
  if (controls_.back().is(ControlState::Focused))
    scene_.box(controls_.back().rect.inset(1), {theme().text, 1.5F}, sizes::kControlRadius);
  return chosen;
}

void Gui::menuSeparator() { ImGui::Separator(); }

}  // namespace curling
