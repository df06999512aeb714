// This file handles UTF-8, and the rules for breaking a line of Chinese or Japanese.
#pragma once

#include <string>
#include <string_view>

namespace curling {

inline constexpr char32_t kReplacement = 0xFFFD;

// This takes one character off the front of a non-empty text. A stray byte gives U+FFFD.
char32_t takeCharacter(std::string_view& text);
void appendUtf8(std::string& text, char32_t code);

bool isUtf8(std::string_view bytes);
// This returns the text with U+FFFD in place of whatever is not UTF-8.
std::string validUtf8(std::string_view bytes);
constexpr bool isInsideCharacter(std::string_view text, std::size_t at) {
  return at < text.size() && (text[at] & 0xC0) == 0x80;
}
// The wide characters are ideographs, kana and their punctuation. A terminal gives each two columns.
constexpr bool isWide(char32_t code) {
  return (code >= 0x2E80 && code <= 0xD7FF) || (code >= 0xF900 && code <= 0xFFEF) ||
         (code >= 0x20000 && code < 0x40000);
}
// This names the first few characters with their numbers, such as U+9AD9, which can be read where the characters
// themselves cannot be drawn.
std::string codePointsText(std::u32string_view codes);

// This changes only the letters of ASCII.
std::string inLowerCase(std::string text);

bool hasKana(std::string_view text);
bool endsWithWideStop(std::string_view text);

// This returns where to end a line of which only `fitting` bytes fit. It prefers a space or the side of a wide
// character, so that the next line does not begin with closing punctuation and this one does not end with opening
// punctuation. If there is no such place, the line may end anywhere after its first character.
std::size_t lineBreakWithin(std::string_view line, std::size_t fitting);

}  // namespace curling
