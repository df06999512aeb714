#include "text/catalog.h"

#include <fmt/format.h>

#include <cassert>

namespace curling {

std::string filledIn(Msg id, std::initializer_list<const Argument*> arguments) {
  const auto named = [&](std::string_view name) -> const Argument& {
    const auto found = std::ranges::find(arguments, name, &Argument::name);
    assert(found != arguments.end());
    return **found;
  };
  const Message& message = messageOf(id);
  const bool one = !message.textForOne.empty() && named("count").number == 1;
  std::string_view rest = one ? message.textForOne : message.text;
  std::string text;
  for (std::size_t open = 0; (open = rest.find('{')) != std::string_view::npos;) {
    const std::size_t close = rest.find('}', open);
    text.append(rest.substr(0, open)).append(named(rest.substr(open + 1, close - open - 1)).text);
    rest.remove_prefix(close + 1);
  }
  return text.append(rest);
}

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) digits.insert(at, ",");
  return digits;
}

std::string abbreviated(std::int64_t number) {
  const auto value = static_cast<double>(number);
  if (number < 10'000) return grouped(number);
  if (number < 999'500) return say(Msg::Thousands, with<"number">(fmt::format("{:.0f}", value / 1e3)));
  const bool billions = number >= 999'500'000;
  const double scaled = value / (billions ? 1e9 : 1e6);
  const auto digits = with<"number">(fmt::format("{:.{}f}", scaled, scaled < 9.95 ? 1 : 0));
  return billions ? say(Msg::Billions, digits) : say(Msg::Millions, digits);
}

std::string listed(std::span<const std::string> items) {
  std::string text;
  for (const std::string& item : items) text.append(text.empty() ? "" : say(Msg::BetweenItems)).append(item);
  return text;
}

std::string inTurn(std::initializer_list<std::string_view> sentences) {
  std::string text;
  for (const std::string_view sentence : sentences) {
    if (!sentence.empty()) text.append(text.empty() ? "" : say(Msg::BetweenSentences)).append(sentence);
  }
  return text;
}

}  // namespace curling
