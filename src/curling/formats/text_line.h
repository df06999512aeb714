// A TextLine classifies one line of the contest format or of ASCII art, whatever its separators and encoding are.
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
  // A line that is mostly digits or art is Numbers or Art even if it has a typo, so that it is refused, not skipped.
  enum class Kind : std::uint8_t { Empty, Caption, Numbers, Art };

  Kind kind = Kind::Empty;
  std::vector<std::string> words;  // Separators divide the words. An empty word is an empty cell.
  int leadingCells = 0;            // This counts the empty cells before the first word.

  void parse(std::string_view text);
  std::string joined() const;
};

TextLine parsedLine(std::string_view text);
inline bool hasOnly(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == kNone;
}
std::string_view trimmed(std::string_view text, std::string_view blanks = " \t");

// The title is the caption's bytes without the separators around them.
std::string titleFromCaption(std::string_view text);

}  // namespace curling
