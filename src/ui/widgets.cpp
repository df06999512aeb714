// How Gui's buttons and panels look.
#include "ui/gui.h"

namespace curling {
namespace {

void drawIcon(Scene& scene, Vec centre, Icon icon, Color color) {
  const Pen pen{color, 1.6F};
  if (icon == Icon::Close) return scene.cross(centre, 3.5F, pen);
  constexpr std::array kPointing{Dir::Left, Dir::Left, Dir::Left, Dir::Right, Dir::Right, Dir::Up, Dir::Down};
  const Dir dir = kPointing[static_cast<int>(icon)];
  const bool toEnd = icon == Icon::First || icon == Icon::Last;
  scene.chevron(centre + unitOf(dir) * (toEnd ? 0.5F : 2), dir, 4.5F, pen);
  if (toEnd) scene.line(centre + unitOf(dir) * 4.5F + Vec{0, -5}, centre + unitOf(dir) * 4.5F + Vec{0, 5}, pen);
}

}  // namespace

float Gui::buttonWidth(std::string_view label) const {
  return std::round(scene_.widthOf(label, {sizes::kText - 1, {}, Font::Bold})) + 22;
}

bool Gui::button(Rect rect, std::string_view label, const ButtonStyle& style) {
  bool hovered = false;
  const bool clicked = control(label, rect, hovered, style.enabled);
  tip(style.tip);
  const Theme& colors = theme();
  const bool lit = style.lit && style.enabled;
  const Color base = lit ? colors.push : colors.line;
  if (lit || hovered || !style.flat) {
    scene_.box(rect,
               {faded(mix(base, colors.text, hovered && (lit || !style.flat) ? 0.12F : 0), style.enabled ? 1 : 0.45F)},
               sizes::kControlRadius);
  }
  const Color ink = lit ? colors.onAccent : mix(colors.panel, colors.text, style.enabled ? 1 : 0.35F);
  if (style.icon == Icon::None) {
    scene_.label(rect.inset(2, 0), label, {sizes::kText - 1, ink, lit ? Font::Bold : Font::Regular, Align::Centre});
  } else {
    drawIcon(scene_, rect.centre(), style.icon, ink);
  }
  return clicked;
}

bool Gui::checkbox(Rect rect, std::string_view label, bool checked, const ButtonStyle& style) {
  bool hovered = false;
  const bool clicked = control(label, rect, hovered, style.enabled);
  tip(style.tip);
  const Vec centre = rect.cutLeft(20, sizes::kSliver).centre();
  const Rect box = Rect::around(centre, 14, 14);
  scene_.box(
      box,
      checked ? Pen{theme().push} : Pen{hovered ? theme().text : faded(theme().dim, style.enabled ? 1 : 0.4F), 1.3F},
      3);
  if (checked) {
    scene_.line(centre + Vec{-3.5F, 0}, centre + Vec{-1, 3}, {theme().onAccent, 1.8F});
    scene_.line(centre + Vec{-1, 3}, centre + Vec{4, -3}, {theme().onAccent, 1.8F});
  }
  scene_.label(rect, label, {sizes::kText - 1, faded(theme().text, style.enabled ? 1 : 0.4F)});
  return clicked;
}

bool Gui::stepper(Rect rect, std::string_view name, int& value, int lowest, int highest, const std::string& shown) {
  scene_.box(rect, {theme().line}, sizes::kControlRadius);
  const int before = value;
  for (const int change : {-1, 1}) {
    const Rect end = change < 0 ? rect.cutLeft(sizes::kRow) : rect.cutRight(sizes::kRow);
    const bool enabled = before + change >= lowest && before + change <= highest;
    bool hovered = false;
    if (control(std::string(name) + (change < 0 ? " less" : " more"), end, hovered, enabled))
      value += change * (shiftHeld() ? 10 : 1);
    if (highest - lowest > 30) tip("With Shift, by ten");
    if (hovered) scene_.box(end, {mix(theme().line, theme().text, 0.12F)}, sizes::kControlRadius);
    scene_.label(end, change < 0 ? "−" : "+",
                 {sizes::kText, faded(theme().text, enabled ? 1 : 0.3F), Font::Regular, Align::Centre});
  }
  if (value != before) value = std::clamp(value, lowest, highest);
  scene_.label(rect, shown.empty() ? std::to_string(before) : shown,
               {sizes::kText - 1, theme().text, Font::Regular, Align::Centre});
  return value != before;
}

bool Gui::choice(Rect rect, std::initializer_list<std::string_view> labels, int& chosen) {
  const int before = chosen;
  int index = 0;
  for (const std::string_view label : labels) {
    if (button(rect.cutLeft(buttonWidth(label), sizes::kSliver), label, {.lit = index == before})) chosen = index;
    ++index;
  }
  return chosen != before;
}

void Gui::progressBar(Rect rect, double share) {
  rect = rect.inset(0, (rect.h - sizes::kGap) / 2);
  scene_.box(rect, {theme().line}, sizes::kSliver);
  scene_.box(rect.cutLeft(rect.w * toFloat(share)), {theme().push}, sizes::kSliver);
}

Rect Gui::panel(Rect rect, std::string_view title, Rect* heading) {
  scene_.box(rect, {theme().panel}, sizes::kPanelRadius);
  rect = rect.inset(sizes::kPadding, sizes::kGap);
  if (title.empty() && heading == nullptr) return rect;
  Rect row = rect.cutTop(heading != nullptr ? sizes::kControl : sizes::kRow, 2);
  if (!title.empty()) row.cutLeft(scene_.label(row, title, {sizes::kSmallText, theme().dim, Font::Bold}), sizes::kGap);
  if (heading != nullptr) *heading = row;
  return rect;
}

}  // namespace curling
