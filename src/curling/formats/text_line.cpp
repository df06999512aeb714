#include "curling/formats/text_line.h"

#include <algorithm>

#include "curling/formats/encoding.h"

namespace curling {
namespace {

bool isSpace(char32_t code) {
  return (code <= ' ' && code != '\t') || code == '"' || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) ||
         code == 0x202F || code == 0x3000 || code == 0xFEFF;
}

bool endsCell(char32_t code) { return code == ',' || code == ';' || code == '\t' || code == 0x3001; }

// This takes one character. Full-width forms and the legacy encodings' wide spaces become their ASCII equivalents.
char32_t takeNarrowed(std::string_view& text) {
  if (static_cast<unsigned char>(text.front()) >= 0x80) {
    // These are the spaces of GBK, Shift JIS and Latin-1.
    for (const std::string_view space : {"\xA1\xA1", "\x81\x40", "\xA0"}) {
      if (!text.starts_with(space)) continue;
      text.remove_prefix(space.size());
      return ' ';
    }
  }
  const char32_t code = takeCharacter(text);
  return code > 0xFF00 && code < 0xFF5F ? code - 0xFF00 + ' ' : code;
}

bool isDateOrTime(const std::string& word) {
  const auto marks = std::ranges::count_if(word, [](char c) { return c == '-' || c == '/' || c == ':'; });
  return marks == 2 && word.size() >= 8 && word.find_first_not_of("0123456789-/:") == std::string::npos;
}

}  // namespace

void TextLine::parse(std::string_view text) {
  words.clear();
  leadingCells = 0;
  int characters = 0;
  int digits = 0;
  int dots = 0;  // This counts the ice and the blocks in ASCII art.
  int markers = 0;
  int cellEnds = 0;
  bool inWord = false;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t code = takeNarrowed(text);
    if (isSpace(code) || endsCell(code)) {
      cellEnds += endsCell(code) ? 1 : 0;
      inWord = false;
      continue;
    }
    if (!inWord) {
      if (words.empty()) leadingCells = cellEnds;
      if (!words.empty() && cellEnds > 1) words.emplace_back();
      words.emplace_back();
      cellEnds = 0;
      inWord = true;
    }
    if (code < 0x80) {
      words.back() += static_cast<char>(code);
    } else {
      words.back() += validUtf8(before.substr(0, before.size() - text.size()));
    }
    ++characters;
    digits += code >= '0' && code <= '9' ? 1 : 0;
    dots += code == '.' || code == '#' ? 1 : 0;
    markers += (code | 0x20U) == 's' || (code | 0x20U) == 'g' ? 1 : 0;
  }

  const int art = dots + markers;
  // A spreadsheet's "#DIV/0!" is longer than all the digits beside it, so whole cells are counted too.
  const auto digitCells = std::ranges::count_if(
      words, [](const std::string& word) { return word.size() == 1 && word[0] >= '0' && word[0] <= '3'; });
  const bool mostlyCells = digitCells >= 2 && digitCells * 3 >= std::ssize(words) * 2;
  if (characters == 0) {
    kind = Kind::Empty;
  } else if (mostlyCells || (digits * 2 > characters && !isDateOrTime(words.front()))) {
    kind = Kind::Numbers;
  } else if (art == characters || (dots > 0 && art * 2 >= characters + (digits > 0 ? 1 : 0))) {
    kind = Kind::Art;
  } else {
    kind = Kind::Caption;
  }
}

std::string TextLine::joined() const {
  std::string text;
  for (const std::string& word : words) text += word;
  return text;
}

TextLine parsedLine(std::string_view text) {
  TextLine line;
  line.parse(text);
  return line;
}

std::string_view trimmed(std::string_view text, std::string_view blanks) {
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string titleFromCaption(std::string_view text) {
  std::string title(text);
  std::ranges::replace_if(title, [](unsigned char c) { return c < ' '; }, ' ');
  title.erase(title.find_last_not_of(" ,;") + 1);
  title.erase(0, title.find_first_not_of(" ,;"));
  return title;
}

}  // namespace curling
