#include "general/language/catalog.h"

#include <fmt/format.h>

#include <atomic>
#include <cassert>
#include <map>
#include <set>
#include "general/language/characters.h"
#include "general/language/po.h"

namespace curling {

namespace {

std::atomic<Language> currentLanguage{Language::English};

std::set<std::string_view> argumentsIn(std::string_view text) {
  std::set<std::string_view> names;
  for (std::size_t open = 0; (open = text.find('{', open)) != std::string_view::npos; ++open)
    names.insert(text.substr(open, text.find('}', open) - open + 1));
  return names;
}

// The result is indexed by message.
std::vector<std::string> catalogOf(Language in) {
  std::map<std::string, PoEntry, std::less<>> entries;
  for (const PoEntry& entry : readPo(poFile(std::string(codeOf(in)) + ".po"))) entries[entry.key] = entry;
  std::vector<std::string> texts;
  texts.reserve(kMessages.size());
  for (const Message& message : kMessages) {
    const PoEntry& entry = entries[message.key];
    const bool usable =
        !entry.fuzzy && !entry.text.empty() && entry.english == message.text && hasArgumentsOf(message, entry.text);
    texts.emplace_back(usable ? entry.text : message.text);
  }
  return texts;
}

template <Language kIn>
const std::string& translationOf(Msg id) {
  static const std::vector<std::string> kTexts = catalogOf(kIn);
  return kTexts[static_cast<std::size_t>(id)];
}

}  // namespace

Language language() { return currentLanguage; }
void setLanguage(Language value) { currentLanguage = value; }

bool hasArgumentsOf(const Message& message, std::string_view text) {
  return argumentsIn(text) == argumentsIn(message.text);
}

std::string_view textOf(Msg id, Language in) {
  if (in == Language::English) return messageOf(id).text;
  return in == Language::Chinese ? translationOf<Language::Chinese>(id) : translationOf<Language::Japanese>(id);
}

std::string filledIn(Msg id, std::initializer_list<const Argument*> arguments) {
  const auto named = [&](std::string_view name) -> const Argument& {
    const auto found = std::ranges::find(arguments, name, &Argument::name);
    assert(found != arguments.end());
    return **found;
  };
  const Message& message = messageOf(id);
  const Language in = language();
  // Chinese and Japanese have one form for any count.
  const bool one = in == Language::English && !message.textForOne.empty() && named("count").number == 1;
  std::string_view rest = one ? message.textForOne : textOf(id, in);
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
  const auto in = [value](double unit) {
    return with<"number">(fmt::format("{:.{}f}", value / unit, value / unit < 9.95 ? 1 : 0));
  };
  // Chinese and Japanese count in ten thousands.
  if (language() != Language::English)
    return number < 99'995'000 ? say(Msg::Myriads, in(1e4)) : say(Msg::MyriadMyriads, in(1e8));
  if (number < 999'500) return say(Msg::Thousands, in(1e3));
  return number < 999'500'000 ? say(Msg::Millions, in(1e6)) : say(Msg::Billions, in(1e9));
}

std::string listed(std::span<const std::string> items) {
  std::string text;
  for (const std::string& item : items) text.append(text.empty() ? "" : say(Msg::BetweenItems)).append(item);
  return text;
}

std::string inTurn(std::initializer_list<std::string_view> sentences) {
  std::string text;
  for (const std::string_view sentence : sentences) {
    if (!sentence.empty())
      text.append(text.empty() || endsWithWideStop(text) ? "" : say(Msg::BetweenSentences)).append(sentence);
  }
  return text;
}

}  // namespace curling
