#include "curling/formats/link.h"

#include <fmt/format.h>

#include <map>

#include "curling/formats/encoding.h"
#include "curling/formats/search_options.h"
#include "curling/formats/text_line.h"
#include "general/language/catalog.h"
#include "general/language/numbers.h"

namespace curling {
namespace {

// The largest board takes 4,159 characters.
constexpr std::size_t kLongestFragment = 16'384;
constexpr std::string_view kBlanks = " \t\r\n";

std::string_view takeUpTo(std::string_view& text, char separator) {
  const std::string_view front = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(front.size() + 1, text.size()));
  return front;
}

std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (; !text.empty(); text.remove_prefix(1)) {
    unsigned char byte = 0;
    const bool escaped = text.size() > 2 && text[0] == '%' &&
                         std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
    decoded += escaped ? static_cast<char>(byte) : text[0];
    if (escaped) text.remove_prefix(2);
  }
  return decoded;
}

// A link in a sentence is followed by punctuation. No key's value ends with any of these.
std::string_view withoutClosingPunctuation(std::string_view text) {
  constexpr auto kClosingMarks = std::to_array<std::string_view>(
      {".", ",", ";", ":", "!", "?", ")", "]", ">", "\"", "'", "。", "，", "、", "！", "？", "）", "」", "”", "’"});
  const auto endsText = [&](std::string_view mark) { return text.ends_with(mark); };
  while (true) {
    const auto mark = std::ranges::find_if(kClosingMarks, endsText);
    if (mark == kClosingMarks.end()) return text;
    text.remove_suffix(mark->size());
  }
}

class LinkKeys {
 public:
  explicit LinkKeys(std::string_view fragment) {
    while (!fragment.empty()) {
      std::string_view value = takeUpTo(fragment, '&');
      if (value.starts_with("amp;")) value.remove_prefix(4);  // A link copied from HTML has "&amp;" for "&".
      if (value.empty()) continue;
      const std::string key = percentDecoded(takeUpTo(value, '='));
      if (!values_.emplace(key, percentDecoded(value)).second) refuse(key, say(Msg::LinkKeyTwice));
    }
  }

  [[noreturn]] static void refuse(std::string_view key, const std::string& cause) {
    throw std::runtime_error(say(Msg::BadLinkKey, with<"key">(shortened(key)), with<"cause">(cause)));
  }

  std::size_t left() const { return values_.size(); }
  void refuseTheRest(Msg cause) const {
    if (!values_.empty()) refuse(values_.begin()->first, say(cause));
  }

  std::optional<std::string> take(std::string_view key) {
    const auto found = values_.extract(std::string(key));
    return found ? std::optional(found.mapped()) : std::nullopt;
  }

  std::optional<Step> takeStep() {
    const std::optional<std::string> text = take("step");
    const std::optional<Step> step = text ? wholeNumber<Step>(*text) : std::nullopt;
    if (text && step < 0) refuse("step", say(Msg::NotANumberFrom, with<"text">(shortened(*text)), with<"lowest">(0)));
    return step;
  }

  bool takeSwitch(std::string_view key) {
    const std::string value = take(key).value_or("0");
    if (value == "0" || value == "false") return false;
    if (!value.empty() && value != "1" && value != "true") refuse(key, say(Msg::LinkSwitchValue));
    return true;
  }

 private:
  std::map<std::string, std::string> values_;
};

Board boardOfLink(LinkKeys& keys) {
  const std::optional<std::string> digits = keys.take("board");
  if (!digits) throw std::runtime_error(say(Msg::LinkWithoutBoard));
  std::vector<std::string> rows;
  for (std::string_view rest = *digits; !rest.empty();) {
    std::string& row = rows.emplace_back(takeUpTo(rest, '.'));
    if (!hasOnly(row, "0123")) LinkKeys::refuse("board", say(Msg::LinkRowDigits, with<"row">(std::ssize(rows) - 1)));
    for (char& cell : row) cell = artOf(static_cast<Tile>(cell - '0'));
  }
  try {
    return boardFromArt(rows);
  } catch (const std::invalid_argument& error) {
    LinkKeys::refuse("board", error.what());
  }
}

SearchOptions searchOfLink(LinkKeys& keys) try {
  SearchOverrides search;
  for (const char* const option : kSearchOptionNames) {
    if (const std::optional<std::string> value = keys.take(option)) readSearchOption(search, option, *value);
  }
  for (const SwitchInfo& info : allSwitches()) search.addedSwitches.set(info.value, keys.takeSwitch(info.name));
  return withoutClash(search.over({}));
} catch (const BadSearchOption& error) {
  LinkKeys::refuse(error.option, error.what());
}

std::string keysOfSearch(const Link& link) {
  std::string text = "board=";
  const Size size = link.board.size();
  for (int index = 0; index < size.area(); ++index) {
    if (index > 0 && index % size.width == 0) text += '.';
    text += static_cast<char>('0' + static_cast<int>(link.board.at(size.cellAt(index))));
  }
  if (const std::optional<SearchOptions>& search = link.search) {
    const StrategyInfo& strategy = infoOf(baseStrategyOf(*search));
    text += fmt::format("&strategy={}", strategy.name);
    for (const SwitchInfo& info : allSwitches()) {
      if (search->has(info.value) && !strategy.switches.has(info.value)) text += fmt::format("&{}", info.name);
    }
    if (search->mistake != Mistake::None) text += fmt::format("&mistake={}", infoOf(search->mistake).name);
    text += fmt::format("&order={}&limit={}", lettersOf(search->order), search->limit);
  }
  return text;
}

}  // namespace

bool isLink(std::string_view text) {
  text = trimmed(text, kBlanks);
  if (text.find('#') == kNone || text.find_first_of(kBlanks) != kNone) return false;
  text.remove_prefix(text.find('#'));
  const auto hasKey = [&](const std::string& key) {
    return text.starts_with("#" + key + "=") || text.find("&" + key + "=") != kNone;
  };
  return hasKey("board") || hasKey("example");
}

Link readLink(std::string_view text) {
  text = trimmed(text, kBlanks);
  takeUpTo(text, '#');
  if (text.size() > kLongestFragment)
    throw std::runtime_error(say(Msg::LinkTooLong, with<"length">(std::ssize(text)), with<"most">(kLongestFragment)));
  LinkKeys keys(withoutClosingPunctuation(text));
  const std::string example = keys.take("example").value_or("");
  Link link{
      .board = example.empty() ? boardOfLink(keys) : blankEntry().board, .step = keys.takeStep(), .example = example};
  if (!example.empty()) keys.refuseTheRest(Msg::LinkKeyBesideExample);
  if (keys.left() > 0) link.search = searchOfLink(keys);
  keys.refuseTheRest(Msg::LinkKeyUnknown);
  return link;
}

std::string asAddress(std::string_view typed) {
  std::string address;
  for (const char c : trimmed(typed, kBlanks)) address += kBlanks.find(c) == kNone ? std::string(1, c) : "%20";
  return address;
}

std::string linkText(const Link& link, std::string_view pageAddress) {
  const std::string text = fmt::format("{}#{}", takeUpTo(pageAddress, '#'),
                                       link.example.empty() ? keysOfSearch(link) : "example=" + link.example);
  return link.step ? text + fmt::format("&step={}", *link.step) : text;
}

}  // namespace curling
