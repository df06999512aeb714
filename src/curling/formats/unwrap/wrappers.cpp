#include "curling/formats/unwrap/wrappers.h"

#include <algorithm>
#include <array>
#include <charconv>

#include "curling/formats/encoding.h"
#include "curling/formats/text_line.h"
#include "general/language/characters.h"

namespace curling {
namespace {

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, word) > 0;
}

// This takes an HTML entity off the front of the text, and returns its character.
std::optional<char> takeEntity(std::string_view& text) {
  constexpr std::array<std::pair<std::string_view, char>, 9> kNamed{{{"nbsp", ' '},
                                                                     {"ensp", ' '},
                                                                     {"emsp", ' '},
                                                                     {"amp", '&'},
                                                                     {"lt", '<'},
                                                                     {"gt", '>'},
                                                                     {"quot", '"'},
                                                                     {"num", '#'},
                                                                     {"period", '.'}}};
  const std::size_t end = text.substr(0, 10).find(';');
  if (!text.starts_with('&') || end == kNone) return std::nullopt;
  const std::string_view name = text.substr(1, end - 1);
  int code = 0;
  for (const auto& [known, character] : kNamed) {
    if (name == known) code = static_cast<unsigned char>(character);
  }
  const bool hex = name.starts_with("#x") || name.starts_with("#X");
  if (name.starts_with('#'))
    std::from_chars(name.data() + (hex ? 2 : 1), name.data() + name.size(), code, hex ? 16 : 10);
  if (code == 0xA0 || code == 0x3000) code = ' ';
  if (code <= 0 || code >= 0x80) return std::nullopt;
  text.remove_prefix(end + 1);
  return static_cast<char>(code);
}

enum class Tag : std::uint8_t { Inline, CellEnd, Break, Block, Frame };

std::optional<Tag> takeTag(std::string_view& text) {
  const std::size_t end = text.starts_with('<') ? text.find_first_of("<>", 1) : kNone;
  if (end == kNone || text[end] != '>') return std::nullopt;
  const bool closing = text[1] == '/';
  const std::string_view inside = text.substr(closing ? 2 : 1);
  const std::string name = inLowerCase(std::string(inside.substr(0, inside.find_first_of(" />"))));
  std::optional<Tag> tag;
  if (isOneOf(name, {"span", "code", "b", "i", "em", "strong", "tt", "samp", "kbd", "var", "font", "a"}))
    tag = Tag::Inline;
  if (isOneOf(name, {"td", "th"})) tag = closing ? Tag::CellEnd : Tag::Inline;
  if (name == "br") tag = Tag::Break;
  if (isOneOf(name, {"p", "div", "tr", "li", "ol", "ul", "tbody", "thead", "h1", "h2", "h3", "h4", "h5", "h6"}))
    tag = Tag::Block;
  if (isOneOf(name, {"pre", "table", "blockquote", "textarea", "section", "body", "html"})) tag = Tag::Frame;
  if (tag) text.remove_prefix(end + 1);
  return tag;
}

std::optional<std::string> wholeNumbersWith(std::string_view line, char point, std::string_view separators) {
  std::string whole;
  int decimals = 0;
  int numbers = 0;
  while (!line.empty()) {
    std::string_view word = line.substr(0, line.find_first_of(separators));
    const std::string_view separator = line.substr(word.size(), 1);
    line.remove_prefix(word.size() + separator.size());
    const bool exponent = word.ends_with("e+00") || word.ends_with("E+00");
    if (exponent) word.remove_suffix(4);
    const std::string_view digits = word.substr(0, word.find_first_not_of(kDigits));
    const std::string_view fraction = word.substr(digits.size());
    const bool lone = point == ',' && word == ",";  // Such a comma is between quoted fields.
    if (!fraction.empty() && !lone && (digits.empty() || fraction[0] != point || !hasOnly(fraction.substr(1), "0")))
      return std::nullopt;
    numbers += digits.empty() ? 0 : 1;
    decimals += !digits.empty() && (exponent || fraction.size() > (point == ',' ? 1U : 0U)) ? 1 : 0;
    whole.append(lone ? word : digits).append(separator);
  }
  // A comma is a decimal point only if every number has one.
  return numbers > 1 && decimals >= (point == ',' ? numbers : 1) ? std::optional(whole) : std::nullopt;
}

}  // namespace

bool isCells(std::string_view line) {
  const TextLine parsed = parsedLine(line);
  const std::string cells = parsed.joined();
  if (cells.size() < 2) return false;
  if (parsed.kind == TextLine::Kind::Art) return hasOnly(cells, kArtCells);
  return hasOnly(cells, parsed.words.size() > 1 ? kDigits : "0123");
}

Marked splitMark(std::string_view line) {
  Marked marked{"", trimmed(line)};
  std::string_view& rest = marked.rest;
  for (const std::string_view closer : {"*/", "-->"}) {
    if (rest.ends_with(closer)) rest = trimmed(rest.substr(0, rest.size() - closer.size()));
  }
  // People also draw boards with some of these characters, so those are marks only before a space or a digit.
  for (bool more = true; more;) {
    more = false;
    for (const std::string_view mark : {"/**", "/*", "<!--", "///", "//!", "//", ">", "\uFF1E", "-- ", "- ", "* ", "% ",
                                        "! ", "' ", "REM ", "### ", "## ", "# "}) {
      const std::string_view bare = trimmed(mark);
      const bool beforeDigit = bare != "-" && rest.starts_with(bare) && rest.find_first_of(kDigits) == bare.size();
      if (!rest.starts_with(mark) && rest != bare && !beforeDigit) continue;
      if (!marked.mark.empty() && bare.starts_with('#')) break;  // This # is a cell of quoted art.
      marked.mark += mark.starts_with("/*") ? "*" : bare;
      rest = trimmed(rest.substr(bare.size()));
      more = mark == ">";
      break;
    }
  }
  return marked;
}

std::optional<Lines> readHtml(std::string_view line) {
  Lines lines;
  std::string text;
  bool any = false;
  const auto endLine = [&](bool evenIfEmpty) {
    if (evenIfEmpty || !trimmed(text).empty()) lines.push_back(text);
    text.clear();
  };
  while (!line.empty()) {
    if (const std::optional<Tag> tag = takeTag(line)) {
      any = true;

      if (tag == Tag::CellEnd) text += ',';
      if (tag >= Tag::Break) endLine(tag == Tag::Break);
      if (tag == Tag::Frame) endLine(true);
    } else if (const std::optional<char> character = takeEntity(line)) {
      any = true;
      if (character == '\n') {
        endLine(true);
      } else {
        text += *character;
      }
    } else {
      text += line.front();
      line.remove_prefix(1);
    }
  }
  endLine(false);
  return any ? std::optional(lines) : std::nullopt;
}

std::optional<std::string> wholeNumbers(std::string_view line) {
  std::optional<std::string> whole = wholeNumbersWith(line, '.', " \t,;\"");
  if (whole || line.find_first_of(";\t\"") == kNone) return whole;
  return wholeNumbersWith(trimmed(line), ',', "\t;\"");
}

}  // namespace curling
