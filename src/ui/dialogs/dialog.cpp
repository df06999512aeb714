#include "ui/dialogs/dialog.h"

#include <charconv>

#include "formats/encoding.h"

namespace curling {
namespace {

constexpr float kNarrowestButton = 76;
constexpr float kRowLabelWidth = 84;

float widthOfButton(const Gui& gui, Msg name) { return std::max(gui.buttonWidth(say(name)), kNarrowestButton); }

class ChoiceDialog final : public Dialog {
 public:
  ChoiceDialog(Msg title, const std::string& text, std::vector<Choice> choices)
      : Dialog(title, {}), text_(validUtf8(text)), choices_(std::move(choices)) {}

 private:
  static constexpr float kWidth = 520;

  Vec size(Gui& gui) const override {
    return {kWidth, gui.scene().heightOf(text_, kWidth - kFrameWidth, gui.plain()) + kFrameHeight + sizes::kGap};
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
  Rect row = buttonRow_;
  row.cutLeft(besideButtons(gui, names).w, sizes::kGap);
  std::optional<Msg> pressed;
  if (gui.accepted()) pressed = names.front();
  for (const Msg name : names) {
    if (gui.button(name, row.cutLeft(widthOfButton(gui, name), sizes::kGap), {.lit = name == names.front()}))
      pressed = name;
  }
  return pressed;
}

Rect Dialog::labelledRow(Gui& gui, Rect& inside, Msg label) {
  Rect row = inside.cutTop(sizes::kControl, sizes::kGap);
  gui.scene().label(row.cutLeft(kRowLabelWidth), say(label), gui.dim(sizes::kControlText));
  return row;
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
  gui.modal(dialog.title_, serial_, dialog.size(gui), [&](Rect inside) {
    dialog.buttonRow_ = inside.cutBottom(sizes::kControl, sizes::kPadding);
    dialog.draw(gui, inside);
    dialog.appearing_ = false;
  });
  std::erase_if(stack_, [](const std::shared_ptr<Dialog>& each) { return each->closed_; });
}

std::optional<std::int64_t> typedNumber(std::string text) {
  std::erase_if(text, [](char c) { return c == ',' || c == ' ' || c == '_'; });
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() && value >= 0 ? std::optional(value) : std::nullopt;
}

}  // namespace curling
