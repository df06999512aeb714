#include "general/language/characters.h"

#include <fmt/format.h>
#include <utf8.h>

#include <iterator>
#include <vector>

#include "general/language/catalog.h"

namespace curling {
namespace {

constexpr std::u32string_view kNeverFirst =
    U"、。，．・：；？！）］｝〕〉》」』】〙〗’”…‥ー々ゝゞヽヾ～％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]}"
    U"%";
constexpr std::u32string_view kNeverLast = U"（［｛〔〈《「『【〘〖‘“([{";

bool isAmong(char32_t code, std::u32string_view codes) { return codes.find(code) != std::u32string_view::npos; }
char32_t firstOf(std::string_view text) { return text.empty() ? U' ' : takeCharacter(text); }
char32_t lastOf(std::string_view text) {
  std::size_t at = text.empty() ? 0 : text.size() - 1;
  while (at > 0 && isInsideCharacter(text, at)) --at;
  return firstOf(text.substr(at));
}

// A cell, "(4, 5)", stays on one line.
bool isInsideCell(std::string_view line, std::size_t space) {
  constexpr std::size_t kLongestRow = 4;
  const std::string_view before = line.substr(0, space).substr(space - std::min(space, kLongestRow));
  const std::size_t bracket = before.find_last_of("()");
  return bracket != std::string_view::npos && before[bracket] == '(';
}

}  // namespace

char32_t takeCharacter(std::string_view& text) {
  constexpr std::size_t kLongestCharacter = 4;
  const std::string_view front = text.substr(0, kLongestCharacter);
  if (utf8::find_invalid(front) == 0) {
    text.remove_prefix(1);
    return kReplacement;
  }
  auto next = front.begin();
  const char32_t code = utf8::unchecked::next(next);
  text.remove_prefix(next - front.begin());
  return code;
}

void appendUtf8(std::string& text, char32_t code) { utf8::unchecked::append(code, std::back_inserter(text)); }

bool isUtf8(std::string_view bytes) { return utf8::is_valid(bytes); }

std::string validUtf8(std::string_view bytes) { return utf8::replace_invalid(bytes); }

std::string codePointsText(std::u32string_view codes) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (const char32_t code : codes.substr(0, kMostNamed)) {
    std::string& name = names.emplace_back();
    appendUtf8(name, code);
    name += fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(code));
  }
  if (codes.size() > kMostNamed) names.emplace_back("…");
  return listed(names);
}

std::string inLowerCase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

bool hasKana(std::string_view text) {
  for (std::size_t at = text.find('\xE3'); at != std::string_view::npos; at = text.find('\xE3', at + 1)) {
    if (const char32_t code = firstOf(text.substr(at)); code >= U'ぁ' && code <= U'ヺ') return true;
  }
  return false;
}

bool endsWithWideStop(std::string_view text) { return isAmong(lastOf(text), U"。？！："); }

std::size_t lineBreakWithin(std::string_view line, std::size_t fitting) {
  std::size_t anywhere = 0;
  for (std::size_t at = fitting; at > 0; --at) {
    if (isInsideCharacter(line, at)) continue;
    const char32_t before = lastOf(line.substr(0, at));
    const char32_t after = firstOf(line.substr(at));
    if (after == ' ') {
      const char32_t next = firstOf(line.substr(at + 1));
      if (!isInsideCell(line, at) && !(isWide(next) && isAmong(next, kNeverFirst))) return at;
    } else if (!isAmong(after, kNeverFirst) && !isAmong(before, kNeverLast)) {
      if (isWide(before) || isWide(after)) return at;
      anywhere = std::max(anywhere, at);
    }
  }
  std::size_t length = anywhere > 0 ? anywhere : fitting;
  while (length == 0 || isInsideCharacter(line, length)) ++length;
  return length;
}

}  // namespace curling
