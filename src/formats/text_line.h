// What one line of contest text or art is, whatever separators and encoding it came with.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace curling {

struct TextLine {
  // A line made mostly of digits or of art is Numbers or Art even with a typo in it, so that it is refused, not
  // skipped.
  enum class Kind : std::uint8_t { Empty, Caption, Numbers, Art };

  Kind kind = Kind::Empty;
  std::vector<std::string> words;  // Between separators. An empty word is an empty cell.
  int leadingCells = 0;            // Empty cells before the first word.

  void parse(std::string_view text);
};

// A caption as a title: valid UTF-8 without the separators around it.
std::string titleFromCaption(std::string_view text);

}  // namespace curling
