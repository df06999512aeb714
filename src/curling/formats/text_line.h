// What one line of contest text or art is, whatever separators and encoding it came with.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace curling {

inline constexpr std::size_t kNone = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";
inline constexpr std::string_view kArtCells = ".#SGsg";

struct TextLine {
  // A line made mostly of digits or of art is Numbers or Art even with a typo in it, so that it is refused, not
  // skipped.
  enum class Kind : std::uint8_t { Empty, Caption, Numbers, Art };

  Kind kind = Kind::Empty;
  std::vector<std::string> words;  // Between separators. An empty word is an empty cell.
  int leadingCells = 0;            // Empty cells before the first word.

  void parse(std::string_view text);
  std::string joined() const;
};

TextLine parsedLine(std::string_view text);
inline bool hasOnly(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == kNone;
}
std::string_view trimmed(std::string_view text, std::string_view blanks = " \t");

// A caption as a title: its bytes without the separators around it.
std::string titleFromCaption(std::string_view text);

}  // namespace curling
