#include "curling/formats/unwrap/prose.h"

#include <algorithm>
#include <set>

#include "curling/formats/encoding.h"
#include "curling/search/options.h"
#include "general/language/numbers.h"

namespace curling {
namespace {

bool isLetter(char32_t code) { return ((code | 0x20U) >= 'a' && (code | 0x20U) <= 'z') || code >= 0x80; }

// A row that is missing from a whole board holds neither the start nor the goal.
Doubt doubtAboutEnd(std::string_view end, TextLine::Kind grid, int width) {
  const TextLine cells = parsedLine(end);
  if (std::ssize(cells.joined()) != width) return Doubt::None;
  const bool plain = grid == TextLine::Kind::Art ? end.find('#') != kNone || width > 3 : cells.words.size() > 1;
  return plain && width > 2 ? Doubt::Strong : Doubt::Slight;
}

Doubt doubtAboutSymbols(std::string_view caption, int width) {
  constexpr std::u32string_view kDrawnWith = U"XxOo*@_01\u00D7\u00B7\u2588\u25A0\u25A1\u25CB\u25CF\u30FB\u2B1B\u2B1C";
  std::set<char32_t> symbols;
  int count = 0;
  const std::string joined = parsedLine(caption).joined();
  for (std::string_view rest = joined; !rest.empty(); ++count) {
    const char32_t code = takeCharacter(rest);
    if (code != '.' && code != '#') symbols.insert(code);
  }
  const auto cells = std::ranges::count_if(joined, [](char c) { return c == '.' || c == '#'; });
  if (count == width && cells * 2 >= count && joined == caption && !caption.ends_with("...")) return Doubt::Strong;
  const bool fence = hasOnly(joined, "`~'");
  if (count != width || width < 2 || fence || symbols.size() > 2 || joined.find_first_of("SGsg") != kNone)
    return Doubt::None;
  if (!hasOnly(joined, "*_") &&
      std::ranges::all_of(symbols, [&](char32_t code) { return kDrawnWith.find(code) != kNone; }))
    return Doubt::Strong;
  return std::ssize(symbols) < count ? Doubt::Slight : Doubt::None;
}

}  // namespace

std::optional<Size> sizeIn(std::span<const std::string> words) {
  if (words.size() < 2) return std::nullopt;
  const Size size{wholeNumber<int>(words[0]).value_or(0), wholeNumber<int>(words[1]).value_or(0)};
  return isBoardSize(size) ? std::optional(size) : std::nullopt;
}

bool areBoard(std::span<const std::string> words, Size size) {
  std::string cells;
  for (const std::string& word : words) cells += word;
  return std::ssize(cells) == size.area() && hasOnly(cells, "0123") && std::ranges::count(cells, '2') == 1 &&
         std::ranges::count(cells, '3') == 1;
}

bool beginsWithBoard(std::span<const std::string> words) {
  const std::optional<Size> size = sizeIn(words);
  return size && std::ssize(words) >= 2 + size->area() && areBoard(words.subspan(2, size->area()), *size);
}

bool beginsWithWord(std::string_view text) {
  int letters = 0;
  while (!text.empty() && letters < 2) {
    const char32_t code = takeCharacter(text);
    if (!isLetter(code) || code == 0xA0 || code == 0x3000 || (code > 0xFF00 && code < 0xFF5F)) break;
    if (code >= 0x80) return true;
    letters += kArtCells.find(static_cast<char>(code)) == kNone ? 1 : 0;
  }
  return letters >= 2;
}

bool isHeading(std::string_view line) {
  line = trimmed(line);
  const std::size_t hashes = std::min(line.find_first_not_of('#'), line.size());
  const std::string_view text = trimmed(line.substr(hashes));
  if (line.starts_with("e.g.") || line.starts_with("i.e.")) return true;
  if (hashes > 1 && line.substr(hashes).starts_with(' ') && wholeNumber<int>(text)) return true;
  const auto isCell = [](const std::string& word) { return word.size() == 1 && hasOnly(word, "0123.#"); };
  const std::size_t first = std::min(text.find_first_not_of("[(*"), text.size());
  return beginsWithWord(text.substr(first)) && std::ranges::count_if(parsedLine(text).words, isCell) < 2 &&
         (hashes == 0 || line[hashes] == ' ' || static_cast<unsigned char>(line[hashes]) >= 0x80);
}

bool announcesAnswers(std::string_view line) {
  constexpr std::array<std::string_view, 7> kWords{"utput",        "nswer",        "xpected", "OUTPUT",
                                                   "\u8F93\u51FA", "\u51FA\u529B", "\u7B54"};
  return std::ranges::any_of(kWords, [&](std::string_view word) { return line.find(word) != kNone; });
}

bool areAnswers(const TextLine& line) {
  return line.kind == TextLine::Kind::Numbers && std::ranges::all_of(line.words, [](const std::string& word) {
           const int answer = wholeNumber<int>(word).value_or(0);
           return answer == -1 || (answer > 0 && answer <= kMaxLimit && word[0] != '0');
         });
}

std::vector<std::string> numbersAfterWords(std::string_view line) {
  std::vector<std::string> words = parsedLine(line).words;
  const auto last = std::ranges::find_if(words.rbegin(), words.rend(),
                                         [](const std::string& word) { return !hasOnly(word, kDigits); });
  if (last == words.rend()) return {};
  *last = last->substr(last->find_last_not_of(kDigits) + 1);
  words.erase(words.begin(), last.base() - (last->empty() ? 0 : 1));
  return words;
}

Doubt doubtAbout(std::string_view caption, TextLine::Kind grid, int width) {
  const std::string_view cells = grid == TextLine::Kind::Art ? ".# " : "01 ,;";
  const std::string_view front = caption.substr(0, caption.find_first_not_of(cells));
  const std::string_view back = caption.substr(caption.find_last_not_of(cells) + 1);
  // "### Title" and "To be continued..." are not rows, whatever the width is.
  const bool heading = hasOnly(trimmed(front), "#") && isHeading(caption);
  const bool sentenceEnd = back.size() < 2 || (hasOnly(back, ".") && back.size() < 4);
  return std::max({heading ? Doubt::None : doubtAboutEnd(front, grid, width),
                   sentenceEnd ? Doubt::None : doubtAboutEnd(back, grid, width), doubtAboutSymbols(caption, width)});
}

Doubt doubtAboutSpaces(std::span<const std::string> rows) {
  std::set<std::vector<std::size_t>> gaps;
  std::set<std::size_t> indents;
  bool spaced = false;
  for (const std::string& row : rows) {
    if (!hasOnly(row, " #SGsg")) return Doubt::None;  // It has another way to write ice.
    const std::string_view cells = trimmed(row);
    std::vector<std::size_t> spaces;
    for (std::size_t at = 0; (at = cells.find(' ', at)) != kNone; ++at) spaces.push_back(at);
    spaced |= !spaces.empty();
    gaps.insert(spaces);
    indents.insert(row.find_first_not_of(' '));
  }
  if (gaps.size() > 1 || (spaced && indents.size() > 1)) return Doubt::Strong;
  return spaced || indents.size() > 1 ? Doubt::Slight : Doubt::None;
}

}  // namespace curling
