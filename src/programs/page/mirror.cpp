#include "programs/page/mirror.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "general/platform/browser.h"

namespace curling {
namespace {

using nlohmann::json;

constexpr std::array kRoles{"button", "checkbox", "radio",  "tab",     "menu",    "dropdown", "item",     "field",
                            "row",    "text",     "reader", "hotspot", "drawing", "splitter", "progress", "dialog"};
static_assert(kRoles.size() == static_cast<std::size_t>(Role::DialogBox) + 1);

std::string_view keyOf(const Control& control) {
  return std::string_view(control.id).substr(control.id.rfind('/') + 1);
}

// The text of a field or a drop-down is its value, and a symbol such as + says too little, so their messages name them.
std::string nameOf(const Control& control) {
  constexpr std::size_t kLongestSign = 3;
  const bool field = control.role == Role::TextField;
  const bool sign = control.text.size() <= kLongestSign &&
                    std::ranges::none_of(control.text, [](unsigned char c) { return std::isalpha(c) != 0; });
  if (!field && control.role != Role::DropDown && (control.role != Role::Button || !sign)) return control.text;
  const auto message = std::ranges::find(kMessages, keyOf(control), &Message::key);
  assert(message != kMessages.end());
  const std::string_view name = textOf(static_cast<Msg>(message - kMessages.begin()), language());
  return field ? std::string(name) : fmt::format("{} {}", name, control.text);
}

bool tellsTheStory(const Control& control) {
  constexpr std::array kStories{Msg::CaptionField, Msg::QuestionField,   Msg::HowToAnswer,
                                Msg::AnswerField,  Msg::SlideTitleField, Msg::Sentence,
                                Msg::Comparison,   Msg::Verdict,         Msg::GameStatus};
  return control.role != Role::TextField &&
         std::ranges::any_of(kStories, [&](Msg story) { return keyOf(control) == messageOf(story).key; });
}

std::string cssColor(Color color) { return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b); }

}  // namespace

void Mirror::update(const Gui& gui) {
  if (gui.controls() == told_ && &gui.theme() == theme_ && gui.scale() == scale_) return;
  told_ = gui.controls();
  theme_ = &gui.theme();
  scale_ = gui.scale();
  json screen{
      {"scale", scale_},
      {"controls", json::array()},
      {"notice", ""},
      {"colors",
       {{"window", cssColor(theme_->window)}, {"text", cssColor(theme_->text)}, {"accent", cssColor(theme_->push)}}}};
  std::string story;
  for (const Control& control : told_) {
    if (keyOf(control) == messageOf(Msg::Notice).key) {
      screen["notice"] = control.text;
      continue;
    }
    if (tellsTheStory(control)) story += (story.empty() ? "" : "\n") + control.text;
    const ControlGroup group = control.group.value_or(ControlGroup{});
    screen["controls"].push_back({control.id, entryFor(control.role, kRoles), nameOf(control),
                                  control.role == Role::TextField ? control.text : "", control.rect.x, control.rect.y,
                                  control.rect.w, control.rect.h, control.is(ControlState::Disabled),
                                  control.is(ControlState::Checked), control.is(ControlState::Focused),
                                  control.is(ControlState::Multiline), group.number, group.name});
  }
  screen["story"] = story;
  page()["mirror"].call<void>("update", screen.dump(-1, ' ', false, json::error_handler_t::replace));
}

}  // namespace curling
