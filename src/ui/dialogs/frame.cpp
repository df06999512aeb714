#include <charconv>

#include "formats/encoding.h"
#include "ui/dialogs/dialogs.h"

namespace curling {

Rect dialogFrame(Ui& ui, std::string_view title, Vec size) {
  Scene& scene = ui.scene();
  const Theme& theme = ui.theme();
  const Rect screen = ui.gui.screen();
  Rect box = Rect::around(screen.centre(), std::min(size.x, screen.w - 2 * sizes::kGap),
                          std::min(size.y, screen.h - 2 * sizes::kGap));
  box = {std::round(box.x), std::round(box.y), box.w, box.h};
  scene.box(screen, {faded(theme.shadow, 0.45F)});
  scene.box(box, {theme.panel}, sizes::kPanelRadius + 2);
  scene.box(box, {theme.line, 1}, sizes::kPanelRadius + 2);
  box = box.inset(sizes::kPadding + 6, sizes::kPadding);
  scene.label(box.cutTop(sizes::kControl, sizes::kGap), title, {sizes::kTitleText, theme.text, Font::Bold});
  if (ui.gui.pressed(Key::Cancel)) ui.close();
  return box;
}

std::optional<std::size_t> dialogButtons(Ui& ui, Rect& inside, const std::vector<std::string>& labels) {
  const auto widthOf = [&](const std::string& label) { return std::max(ui.gui.buttonWidth(label), 76.0F); };
  float width = -sizes::kGap;
  for (const std::string& label : labels) width += widthOf(label) + sizes::kGap;
  Rect row = inside.cutBottom(sizes::kControl, sizes::kPadding).cutRight(width);
  std::optional<std::size_t> pressed;
  if (ui.gui.pressed(Key::Accept)) pressed = 0;
  for (std::size_t index = 0; index < labels.size(); ++index) {
    if (ui.gui.button(row.cutLeft(widthOf(labels[index]), sizes::kGap), labels[index], {.lit = index == 0}))
      pressed = index;
  }
  return ui.gui.pressed(Key::Cancel) ? std::nullopt : pressed;
}

Rect labelledRow(Ui& ui, Rect& inside, std::string_view label) {
  Rect row = inside.cutTop(sizes::kControl, sizes::kGap);
  ui.scene().label(row.cutLeft(84), label, {sizes::kText - 1, ui.theme().dim});
  return row;
}

std::optional<std::int64_t> typedNumber(std::string text) {
  std::erase_if(text, [](char c) { return c == ',' || c == ' ' || c == '_'; });
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() && value >= 0 ? std::optional(value) : std::nullopt;
}

void ask(Ui& ui, const std::string& title, const std::string& text, const std::vector<Choice>& choices) {
  std::vector<std::string> labels(choices.size());
  std::ranges::transform(choices, labels.begin(), &Choice::label);
  ui.open([title, text = validUtf8(text), choices, labels](Ui& u) {
    constexpr float kWidth = 520;
    const TextStyle style{sizes::kText, u.theme().text};
    Rect inside = dialogFrame(u, title, {kWidth, u.scene().heightOf(text, kWidth - 40, style) + 112});
    const std::optional<std::size_t> pressed = dialogButtons(u, inside, labels);
    u.scene().paragraph(inside, text, style);
    if (!pressed) return;
    u.close();
    if (choices[*pressed].action) u.later.push_back(choices[*pressed].action);
  });
}

void showMessage(Ui& ui, const std::string& title, const std::string& text) { ask(ui, title, text, {{"OK"}}); }

}  // namespace curling
