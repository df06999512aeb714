#include "curling/formats/unwrap/unwrapper.h"

#include <algorithm>

#include "curling/formats/unwrap/prose.h"

namespace curling {
namespace {

using Kind = TextLine::Kind;

constexpr std::size_t kFarthestLook = std::size_t{4} * kMaxSide;  // The unit is lines.

bool isPlain(std::string_view line) { return hasOnly(line, "0123456789 ") || hasOnly(line, kArtCells); }
bool hasCells(const std::optional<Lines>& lines) { return lines && std::ranges::any_of(*lines, isCells); }
bool isCaption(std::string_view line) { return parsedLine(line).kind == Kind::Caption; }

}  // namespace

const Unwrapper::Line* Unwrapper::rawAt(std::size_t index) {
  while (raw_.size() <= index) {
    const bool continued = source_.lineContinues();
    const std::optional<std::string_view> text = source_.next();
    if (!text) return nullptr;
    raw_.push_back(
        {std::string(*text), source_.number(), source_.lineContinues(), !continued && !source_.lineContinues()});
  }
  return &raw_[index];
}

const Unwrapper::Line* Unwrapper::unwrappedAt(std::size_t index) {
  while (unwrapped_.size() <= index) {
    if (!unwrapLine()) return nullptr;
  }
  return &unwrapped_[index];
}

void Unwrapper::joinTableRow(std::string& text) {
  const auto has = [](std::string_view line, std::string_view part) { return line.find(part) != kNone; };
  if ((!has(text, "<tr>") && !has(text, "<tr ")) || has(text, "</tr>")) return;
  for (std::size_t index = 0; index < kFarthestLook && rawAt(index) != nullptr && raw_[index].whole; ++index) {
    if (!has(raw_[index].text, "</tr>")) continue;
    for (std::size_t taken = 0; taken <= index; ++taken, raw_.pop_front()) text += raw_.front().text;
    return;
  }
}

bool Unwrapper::unwrapLine() {
  if (rawAt(0) == nullptr) return false;
  Line line = std::move(raw_.front());
  raw_.pop_front();
  if (!line.whole || (isPlain(line.text) && line.text != mark_)) {
    afterCells_ = !trimmed(line.text).empty();
    if (afterCells_) {
      mark_.clear();
      brackets_ = 0;
    }
    unwrapped_.push_back(std::move(line));
    return true;
  }
  joinTableRow(line.text);
  const std::optional<Lines> html = readHtml(line.text);
  const auto holdsCells = [](const std::string& text) {
    return isCells(splitMark(text).rest) || numbersAfterWords(text).size() > 1;
  };
  const bool paged = html && (std::ranges::any_of(*html, holdsCells) || std::ranges::none_of(*html, isCaption));
  for (const std::string& text : paged ? *html : Lines{line.text}) {
    for (std::string& inner : withoutMark(text)) {
      const Kind kind = parsedLine(inner).kind;
      afterCells_ = kind == Kind::Numbers || kind == Kind::Art;
      unwrapped_.push_back({std::move(inner), line.number});
    }
  }
  return true;
}

// A mark on one line only may be a remark, or a row that was taken out.
bool Unwrapper::markGoesOn(const Marked& marked, std::string_view line) {
  if (afterCells_) return false;
  const Line* const next = rawAt(0);
  if (next == nullptr) return true;
  const Marked following = splitMark(next->text);
  if (following.mark == marked.mark) return !isCaption(line) || !isCaption(following.rest) || !isCells(marked.rest);
  const bool opensBlock = line.find("/*") != kNone || marked.mark == "<!--";
  const TextLine own = parsedLine(marked.rest);
  const bool isSize = own.kind == Kind::Numbers && own.words.size() == 2;
  return !isCaption(line) && (opensBlock || isSize || !isCells(following.rest));
}

Lines Unwrapper::withoutMark(std::string_view line) {
  const Marked marked = splitMark(line);
  if (marked.rest.empty() && (line.find("/*") != kNone || line.find("*/") != kNone)) return {""};
  if (marked.mark.empty()) {
    mark_.clear();
    return withoutCode(isCells(marked.rest) && !isCells(line) ? marked.rest : line);
  }
  if (marked.mark == mark_) return withoutCode(marked.rest);
  mark_.clear();
  const TextLine rest = parsedLine(marked.rest);
  const bool spacedArt = isCells(line) && (rest.words.size() > 1 || rest.joined().size() < 2 || marked.mark != "#");
  const int brackets = brackets_;
  Lines inner = spacedArt ? Lines{} : withoutCode(marked.rest);
  if (hasCells(inner) && markGoesOn(marked, line)) {
    mark_ = marked.mark;
    return inner;
  }
  brackets_ = brackets;
  return withoutCode(line);
}

Lines Unwrapper::withoutCode(std::string_view line) {
  if (const std::optional<std::string> whole = wholeNumbers(line)) return {*whole};
  if (isCells(line)) return {std::string(line)};
  // This is a row of a Markdown table.
  if (std::string row(trimmed(line)); row.starts_with('|') && row.ends_with('|')) {
    if (afterCells_ && hasOnly(row, "|-: ")) return {};
    std::ranges::replace(row, '|', ',');
    if (isCells(row)) return {row};
  }
  if (const std::optional<Lines> strings = readStrings(line); strings && hasCells(strings)) {
    brackets_ = 0;
    return *strings;
  }
  if (const std::optional<Lines> rows = readArray(line, brackets_)) return *rows;
  if (isCaption(line)) brackets_ = 0;
  return {std::string(line)};
}

// This returns the words of the next line that has any, and moves `index` past that line.
std::vector<std::string> Unwrapper::wordsAhead(std::size_t& index) {
  while (index < kFarthestLook && unwrappedAt(index) != nullptr) {
    std::vector<std::string> words = parsedLine(unwrapped_[index++].text).words;
    if (!words.empty()) return words;
  }
  return {};
}

bool Unwrapper::boardAhead(Size size, std::size_t& index) {
  std::vector<std::string> cells;
  for (int row = 0; row < size.height; ++row) {
    const std::vector<std::string> words = wordsAhead(index);
    if (row == 0 && areBoard(words, size)) return true;
    if (words.empty() || std::ssize(words.size() == 1 ? words[0] : std::string(words.size(), ' ')) != size.width)
      return false;
    cells.insert(cells.end(), words.begin(), words.end());
  }
  return areBoard(cells, size);
}

bool Unwrapper::sizedBoardAhead() {
  std::size_t index = 0;
  const std::vector<std::string> words = wordsAhead(index);
  const std::optional<Size> size = sizeIn(words);
  return beginsWithBoard(words) || (size && words.size() == 2 && boardAhead(*size, index));
}

// A board that begins on its size line may continue on the next lines, as it would for scanf.
void Unwrapper::joinBoardOnSizeLine() {
  if (last_.text.size() <= std::string_view("64 64").size() && std::ranges::count(last_.text, ' ') == 1) return;
  std::vector<std::string> words = parsedLine(last_.text).words;
  const std::optional<Size> size = sizeIn(words);
  if (!size || words.size() == 2 || std::ssize(words) >= 2 + size->area()) return;
  std::size_t index = 0;
  for (std::size_t had = 0; words.size() > had && std::ssize(words) < 2 + size->area();) {
    had = words.size();
    std::ranges::move(wordsAhead(index), std::back_inserter(words));
  }
  if (!areBoard(std::span(words).subspan(2), *size) || !beginsWithBoard(words)) return;
  for (; index > 0; --index, unwrapped_.pop_front()) last_.text += " " + unwrapped_.front().text;
}

// "Sample Input 2 1" ends with a size only if its rows follow, and they are not a board by themselves.
std::optional<std::string> Unwrapper::sizeAfterWords() {
  const std::vector<std::string> numbers = numbersAfterWords(last_.text);
  const auto from = [&](std::size_t first) {
    std::string text;
    for (const std::string& number : std::span(numbers).subspan(first)) text += number + " ";
    return text;
  };
  if (numbers.size() < 2) return std::nullopt;
  for (const std::size_t first : {0, 1}) {
    if (beginsWithBoard(std::span(numbers).subspan(first))) return from(first);
  }
  const std::optional<Size> size = sizeIn(std::span(numbers).last(2));
  std::size_t after = 0;
  if (!size || !boardAhead(*size, after)) return std::nullopt;
  if (size->width == 2) {
    if (sizedBoardAhead()) return std::nullopt;
  } else {
    const std::vector<std::string> more = wordsAhead(after);
    const auto isBlockOrIce = [](const std::string& word) { return hasOnly(word, "01"); };
    if (!more.empty() && more != Lines{"0", "0"} && std::ranges::all_of(more, isBlockOrIce) && more != Lines{"1"})
      return std::nullopt;
  }
  return from(numbers.size() - 2);
}

Unwrapper::Role Unwrapper::roleOfLast(Due due, int width) {
  const std::string_view text = trimmed(last_.text);
  if (isPlain(text) && text.size() > 2 && !answersDue_ && !hasOnly(text, ".")) return Role::AsWritten;
  const TextLine line = parsedLine(text);
  const auto kindAhead = [this] {
    return unwrappedAt(0) == nullptr ? Kind::Empty : parsedLine(unwrapped_[0].text).kind;
  };
  if (line.kind == Kind::Empty) return Role::AsWritten;
  if (hasOnly(text, ".")) return due == Due::Board && kindAhead() != Kind::Art ? Role::Aside : Role::AsWritten;
  if (width > 0 && areAnswers(line)) {
    const bool single = line.words.size() == 1 && (answersDue_ || std::ssize(line.words[0]) != width);
    std::size_t index = 0;
    if (single || (answersDue_ && !beginsWithBoard(line.words) && wordsAhead(index).empty())) return Role::Aside;
  }
  if (isCells(text)) return Role::AsWritten;
  if (const std::optional<std::string> size = sizeAfterWords()) {
    unwrapped_.push_front({*size, last_.number});
    return Role::Heading;
  }
  // An example is "Case 2 1".
  const bool numbered = line.kind == Kind::Numbers && beginsWithWord(text) && sizedBoardAhead();
  return numbered || isHeading(text) ? Role::Heading : Role::AsWritten;
}

const Unwrapper::Line* Unwrapper::next(Due due, int width) {
  if (unwrappedAt(0) == nullptr) {
    last_ = {.number = source_.number()};
    return nullptr;
  }
  last_ = std::move(unwrapped_.front());
  unwrapped_.pop_front();
  if (last_.whole && due != Due::Row) last_.role = roleOfLast(due, width);
  if (last_.whole && due == Due::Board && last_.role == Role::AsWritten) joinBoardOnSizeLine();
  if (last_.role != Role::Aside && !trimmed(last_.text).empty())
    answersDue_ = !isPlain(last_.text) && announcesAnswers(last_.text);
  return &last_;
}

std::optional<RowBits> Unwrapper::nextPlainRow(int width) {
  if (!raw_.empty() || !unwrapped_.empty()) return std::nullopt;
  const std::optional<RowBits> row = source_.nextPlainRow(width);
  if (!row) return std::nullopt;
  last_.number = source_.number();
  afterCells_ = true;
  answersDue_ = false;
  mark_.clear();
  return row;
}

}  // namespace curling
