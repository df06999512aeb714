// UTF-8, and what Chinese and Japanese ask of a line.
#pragma once

#include <string>
#include <string_view>

namespace curling {

inline constexpr char32_t kReplacement = 0xFFFD;

// Takes one character off the front of a non-empty text. A stray byte gives U+FFFD.
char32_t takeCharacter(std::string_view& text);
void appendUtf8(std::string& text, char32_t code);

constexpr bool isSurrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }
// Ideographs, kana and their punctuation. A terminal gives each two columns.
constexpr bool isWide(char32_t code) {
  return (code >= 0x2E80 && code <= 0xD7FF) || (code >= 0xF900 && code <= 0xFFEF) ||
         (code >= 0x20000 && code < 0x40000);
}
bool hasKana(std::string_view text);
bool endsWithWideStop(std::string_view text);

// Where to end a line, of which only so many bytes fit: at a space or beside a wide character, so that the next line
// begins with no closing punctuation and this one ends with no opening. Failing that anywhere, and after one character
// at least.
std::size_t lineBreakWithin(std::string_view line, std::size_t fitting);

}  // namespace curling
