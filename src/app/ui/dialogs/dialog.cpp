#include "app/ui/dialogs/dialog.h"

#include <utility>

#include "curling/formats/encoding.h"
#include "general/language/numbers.h"

namespace curling {
namespace {

constexpr float kNarrowestButton = 76;
constexpr float kRowLabelWidth = 84;

float widthOfButton(const Gui& gui, Msg name) { return std::max(gui.buttonWidth(say(name)), kNarrowestButton); }

class ChoiceDialog final : public Dialog {
 public:
  ChoiceDialog(Msg title, const std::string& text, std::vector<Choice> choices)
      : Dialog(title, {}, Fit::Shrinks), text_(validUtf8(text)), choices_(std::move(choices)) {}

 private:
  static constexpr float kWidth = 520;

  Vec size(Gui& gui) const override {
    const float width = std::min(kWidth, gui.screen().w - 2 * sizes::kGap);
    return {width, gui.scene().heightOf(text_, width - kFrameWidth, gui.plain()) + kFrameHeight + sizes::kGap};
  }

  void draw(Gui& gui, Rect inside) override {
    gui.paragraph({Msg::MessageText, text_}, inside, gui.plain());
    std::vector<Msg> names(choices_.size());
    std::ranges::transform(choices_, names.begin(), &Choice::name);
    const std::optional<Msg> pressed = buttons(gui, names);
    if (!pressed) return;
    close();
    if (const auto& action = std::ranges::find(choices_, *pressed, &Choice::name)->action) action();
  }

  std::string text_;
  std::vector<Choice> choices_;
};

}  // namespace

Rect Dialog::besideButtons(const Gui& gui, const std::vector<Msg>& names) const {
  Rect rest = buttonRow_;
  for (const Msg name : names) rest.cutRight(widthOfButton(gui, name), sizes::kGap);
  return rest;
}

std::optional<Msg> Dialog::buttons(Gui& gui, const std::vector<Msg>& names) {
  if (!scrolls_) return drawButtons(gui, names);
  buttonNames_ = names;
  return std::exchange(pressed_, std::nullopt);
}

std::optional<Msg> Dialog::drawButtons(Gui& gui, const std::vector<Msg>& names) const {
  Rect row = buttonRow_;
  float needed = -sizes::kGap;
  for (const Msg name : names) needed += widthOfButton(gui, name) + sizes::kGap;
  row = row.cutRight(needed);
  const float squeeze = row.w / needed;
  std::optional<Msg> pressed;
  if (gui.accepted()) pressed = names.front();
  for (const Msg name : names) {
    if (gui.button(name, row.cutLeft(widthOfButton(gui, name) * squeeze, sizes::kGap * squeeze),
                   {.lit = name == names.front()}))
      pressed = name;
  }
  return pressed;
}

Rect Dialog::labelledRow(Gui& gui, Rect& inside, Msg label) {
  Rect row = inside.cutTop(sizes::kControl, sizes::kGap);
  gui.scene().label(row.cutLeft(kRowLabelWidth), say(label), gui.dim(sizes::kControlText));
  return row;
}

void Dialog::labelledChoice(Gui& gui, Rect& inside, Msg label, std::span<const Msg> names, std::size_t& chosen) {
  Rect row = labelledRow(gui, inside, label);
  if (gui.flowOf(names, row.w).height() > row.h) row = inside.cutTop(gui.flowOf(names, inside.w).height(), sizes::kGap);
  gui.grouped(label, [&] { gui.choice(row, names, chosen); });
}

void Dialogs::open(std::shared_ptr<Dialog> dialog) { stack_.push_back(std::move(dialog)); }

void Dialogs::ask(Msg title, const std::string& text, const std::vector<Choice>& choices) {
  open(std::make_shared<ChoiceDialog>(title, text, choices));
}

std::optional<BoardEntry> Dialogs::draft() const {
  for (const std::shared_ptr<Dialog>& dialog : stack_) {
    if (std::optional<BoardEntry> entry = dialog->draft()) return entry;
  }
  return std::nullopt;
}

void Dialogs::cancelTop() {
  const auto close = [this, top = stack_.back().get()] {
    std::erase_if(stack_, [&](const auto& each) { return each.get() == top; });
  };
  if (!stack_.back()->draft()) return close();
  ask(Msg::DiscardDraft, say(Msg::DraftIsOpen), {{Msg::KeepEditing}, {Msg::Discard, close}});
}

void Dialogs::afterClosingAll(const std::function<void()>& then) {
  const auto goOn = [this, then] {
    stack_.clear();
    then();
  };
  if (!draft()) return goOn();
  ask(Msg::DiscardDraft, say(Msg::DraftIsOpen), {{Msg::KeepEditing}, {Msg::Discard, goOn}});
}

void Dialogs::draw(Gui& gui) {
  if (changing()) {
    shown_ = empty() ? nullptr : stack_.back();
    ++serial_;
    if (shown_) shown_->appearing_ = true;
  }
  if (!shown_) return Gui::closeModal();
  Dialog& dialog = *shown_;
  const Vec size = dialog.size(gui);
  const float lacking = size.y - gui.screen().inset(sizes::kGap).h;
  gui.modal(dialog.title_, serial_, size, dialog.spotlight(), [&](Rect inside) {
    dialog.buttonRow_ = inside.cutBottom(sizes::kControl, sizes::kPadding);
    dialog.scrolls_ = lacking > 0 && dialog.fit_ == Dialog::Fit::Scrolls;
    if (!dialog.scrolls_) return dialog.draw(gui, inside);
    gui.scrolled(Msg::MessageText, inside, {0, inside.h + lacking},
                 [&](Rect content) { dialog.draw(gui, content.cutLeft(content.w - sizes::kGap)); });
    // The buttons stay in view under the part that scrolls. The dialog learns of a press in the next frame.
    dialog.pressed_ = dialog.drawButtons(gui, dialog.buttonNames_);
    if (dialog.pressed_) gui.requestFrame();
  });
  dialog.appearing_ = false;
  std::erase_if(stack_, [](const std::shared_ptr<Dialog>& each) { return each->closed_; });
}

std::optional<std::int64_t> typedNumber(std::string text) {
  std::erase_if(text, [](char c) { return c == ',' || c == ' ' || c == '_'; });
  const std::optional<std::int64_t> value = wholeNumber<std::int64_t>(text);
  return value >= 0 ? value : std::nullopt;
}

}  // namespace curling
