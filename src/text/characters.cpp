#include "text/characters.h"

#include <array>
#include <bit>

namespace curling {
namespace {

constexpr std::u32string_view kNeverFirst =
    U"、。，．・：；？！）］｝〕〉》」』】〙〗’”…‥ー々ゝゞヽヾ～％ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ,.:;?!)]}"
    U"%";
constexpr std::u32string_view kNeverLast = U"（［｛〔〈《「『【〘〖‘“([{";

bool isAmong(char32_t code, std::u32string_view codes) { return codes.find(code) != std::u32string_view::npos; }
bool isInsideCharacter(std::string_view text, std::size_t at) { return at < text.size() && (text[at] & 0xC0) == 0x80; }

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
  const auto lead = static_cast<unsigned char>(text.front());
  const std::size_t length = std::countl_one(lead);
  const std::string_view whole = text;
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || length > whole.size()) return kReplacement;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : whole.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return kReplacement;
    code = code << 6U | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};
  if (code < kSmallest[length] || code > 0x10FFFF || isSurrogate(code)) return kReplacement;
  text = whole.substr(length);
  return code;
}

void appendUtf8(std::string& text, char32_t code) {
  const int following =
      static_cast<int>(code >= 0x80) + static_cast<int>(code >= 0x800) + static_cast<int>(code >= 0x10000);
  constexpr std::array<unsigned, 4> kLeads{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLeads[following] | code >> (6 * following));
  for (int index = following - 1; index >= 0; --index)
    text += static_cast<char>(0x80U | ((code >> (6 * index)) & 0x3FU));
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
