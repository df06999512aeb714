#include "curling/formats/text_reader.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>

namespace curling {
namespace {

std::optional<int> numberIn(const std::string& word) {
  if (word.empty() || word.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
  int value = kMaxSide + 1;  // The value stays so if the number is too large for an int.
  std::from_chars(word.data(), word.data() + word.size(), value);
  return value;
}

std::string excerpt(std::string_view word) {
  return word.size() > 24 ? validUtf8(word.substr(0, 20)) + "..." : validUtf8(word);
}

}  // namespace

void TextReader::refuse(const std::string& cause, std::int64_t line) const {
  throw InputError(line > 0 ? line : std::max<std::int64_t>(lines_.number(), 1), boards_ + 1, cause);
}

bool TextReader::readLine() {
  if (std::exchange(held_, false)) return true;
  const bool continued = lines_.lineContinues();
  const Kind before = line_.kind;
  const bool any = lines_.next(due_, width_) != nullptr;
  const Unwrapper::Line& read = lines_.last();
  line_.parse(decodedAsStated(read.text).value_or(read.text));
  word_ = 0;
  if (read.role == Unwrapper::Role::Aside) {
    line_ = {Kind::Caption};
  } else if (continued && before == Kind::Caption) {
    line_.kind = Kind::Caption;
  } else if (continued && line_.leadingCells > 1) {
    line_.words.emplace(line_.words.begin());
  } else if (line_.kind == Kind::Caption || read.role == Unwrapper::Role::Heading) {
    line_ = {Kind::Caption, {titleFromCaption(read.text)}};
  }
  return any;
}

bool TextReader::readFilledLine() {
  while (readLine()) {
    if (line_.kind != Kind::Empty) return true;
  }
  return false;
}

bool TextReader::hasWord() {
  while (word_ == line_.words.size() && lines_.lineContinues()) readLine();
  return word_ < line_.words.size();
}

// A row never has two starts, two goals or a digit above 3. A size followed by a whole board always has one of these.
bool TextReader::startsGrid() const {
  const std::vector<std::string>& words = line_.words;
  if (boards_ > 0 || words.size() == 2) return false;
  if (words.size() == 1) return words[0].size() >= 3;
  const std::string digits = line_.joined();
  const bool sized = numberIn(words[0]) > 0 && numberIn(words[1]) > 0;
  return !sized || (words[0].size() + words[1].size() == 2 && digits.find_first_of("456789") == std::string::npos &&
                    std::ranges::count(digits, '2') < 2 && std::ranges::count(digits, '3') < 2);
}

std::optional<Size> TextReader::takeSize() {
  const bool startsLine = word_ == 0;
  const std::size_t cells = line_.words.size() == 1 ? line_.words[0].size() : line_.words.size();
  const auto refuseSize = [&](const std::string& cause) {
    if (startsLine && cells != 2 && std::cmp_equal(cells, previous_.width)) {
      refuse(say(Msg::RowWhereSizeIsDue, with<"number">(std::to_string(boards_)), with<"height">(previous_.height)));
    }
    refuse(cause);
  };
  std::array<int, 2> sides{};
  for (int& side : sides) {
    if (!hasWord()) refuseSize(say(Msg::HalfASize));
    const std::string& word = line_.words[word_++];
    const std::optional<int> number = numberIn(word);
    if (!number) refuseSize(word.empty() ? say(Msg::EmptyCell) : say(Msg::NotASide, with<"word">(excerpt(word))));
    side = number.value_or(0);
  }
  const Size size{sides[0], sides[1]};
  if (size == Size{} && !(startsLine && hasWord() && numberIn(line_.words[word_]))) return std::nullopt;
  if (size.width > kMaxSide || size.height > kMaxSide) refuseSize(say(Msg::BoardTooLarge));
  if (!isBoardSize(size)) refuseSize(say(Msg::TooSmall, with<"width">(size.width), with<"height">(size.height)));
  return size;
}

// This returns the word's cells as the contest's digits.
std::string TextReader::cellsOf(const std::string& word) const {
  if (word.empty()) refuse(say(Msg::EmptyCell));
  const bool art = line_.kind == Kind::Art;
  const std::string_view alphabet = art ? ".#SG..sg" : "0123";
  std::string cells;
  for (std::string_view rest = word; !rest.empty();) {
    const std::string_view before = rest;
    const std::size_t value = alphabet.find(rest.front());
    takeCharacter(rest);
    if (value == std::string_view::npos) {
      const std::string_view mark = before.substr(0, before.size() - rest.size());
      refuse(art ? say(Msg::NotAnArtCell, with<"word">(mark)) : say(Msg::NotADigitCell, with<"word">(mark)));
    }
    cells += static_cast<char>('0' + value % 4);
  }
  return cells;
}

// Digits are spaced or packed, never both: a 10 among single digits is a typo, not two cells.
std::string TextReader::takeRowCells(Size size) {
  if (lines_.lineContinues()) refuse(say(Msg::BoardTooLarge));
  std::string cells;
  for (const std::string& word : line_.words) {
    const bool packedRow =
        line_.words.size() == 1 || (std::ssize(word) == size.width && std::ssize(line_.words) == size.height);
    if (line_.kind == Kind::Numbers && word.size() > 1 && !packedRow)
      refuse(say(Msg::NotOneCell, with<"word">(excerpt(word))));
    cells += cellsOf(word);
  }
  word_ = line_.words.size();
  return cells;
}

void TextReader::refuseRow(Size size, std::size_t cells) {
  const std::int64_t line = lines_.number();
  int rows = blocks_.empty() && std::cmp_equal(cells, size.height) ? 1 : 0;
  const auto isSuchARow = [&] { return line_.kind != Kind::Caption && line_.joined().size() == cells; };
  while (rows > 0 && rows < size.width && readFilledLine() && isSuchARow()) ++rows;
  if (rows == size.width) {
    refuse(say(Msg::HeightFirst, with<"width">(size.height), with<"height">(size.width)), firstLine_);
  }
  refuse(say(Msg::OtherWidth, with<"count">(static_cast<int>(cells)), with<"width">(size.width)), line);
}

void TextReader::addRow(RowBits row) {
  for (std::uint64_t markers = row.high; markers != 0; markers &= markers - 1) {
    const int col = std::countr_zero(markers);
    const bool isGoal = ((row.low >> col) & 1U) != 0;
    std::optional<Cell>& marker = isGoal ? goal_ : start_;
    if (marker)
      refuse(isGoal ? say(Msg::SecondGoal, with<"cell">(cellText(*marker)))
                    : say(Msg::SecondStart, with<"cell">(cellText(*marker))));
    marker = Cell{static_cast<int>(blocks_.size()), col};
  }
  blocks_.push_back(row.low & ~row.high);
}

void TextReader::addRows(std::string_view cells, int width) {
  for (; !cells.empty(); cells.remove_prefix(width)) {
    RowBits row;
    for (int col = 0; col < width; ++col) {
      const std::uint64_t value = cells[col] - '0';
      row.low |= (value & 1U) << col;
      row.high |= (value >> 1U) << col;
    }
    addRow(row);
  }
}

void TextReader::readRestOfLine(Size size) {
  std::string cells;
  while (std::ssize(cells) < size.area()) {
    if (!hasWord()) {
      refuse(say(Msg::ShortLine, with<"count">(std::ssize(cells)), with<"width">(size.width),
                 with<"height">(size.height), with<"area">(std::to_string(size.area()))));
    }
    const std::string& word = line_.words[word_++];
    const bool packed = (std::ssize(word) == size.width && cells.size() % size.width == 0) ||
                        (std::ssize(word) == size.area() && cells.empty());
    if (word.size() > 1 && !packed) refuse(say(Msg::NotOneCell, with<"word">(excerpt(word))));
    cells += cellsOf(word);
  }
  addRows(cells, size.width);
}

void TextReader::readRows(Size size) {
  due_ = Unwrapper::Due::Row;
  while (std::ssize(blocks_) < size.height) {
    if (const std::optional<RowBits> row = lines_.nextPlainRow(size.width)) {
      addRow(*row);
      continue;
    }
    const std::int64_t lastRow = lines_.number();

    if (!readFilledLine())
      refuse(say(Msg::EndsEarly, with<"count">(std::ssize(blocks_)), with<"height">(size.height)), lastRow);
    if (line_.kind == Kind::Caption)
      refuse(say(Msg::NotARow, with<"text">(excerpt(line_.words[0])), with<"count">(std::ssize(blocks_)),
                 with<"height">(size.height)));
    isArt_ = line_.kind == Kind::Art;
    const std::string cells = takeRowCells(size);
    const bool wholeBoard = blocks_.empty() && size.width > 1 && std::ssize(cells) == size.area();
    if (std::ssize(cells) != size.width && !wholeBoard) refuseRow(size, cells.size());
    addRows(cells, size.width);
  }
  due_ = Unwrapper::Due::RowOrEnd;
  width_ = size.width;
  if (!isArt_ || !readLine()) return;
  if (line_.kind == Kind::Art) refuse(say(Msg::RowTooMany, with<"height">(size.height)));
  putBack();
}

void TextReader::raise(Doubt doubt, const std::string& cause, std::int64_t line) {
  if (doubt == Doubt::Strong) refuse(cause, line);
  if (doubt == Doubt::Slight) doubts_.emplace_back(line, boards_ + 1, cause);
}

void TextReader::doubtCaption(const std::string& caption, std::int64_t line, Kind grid) {
  const Doubt doubt = doubtAbout(caption, grid, width_);
  if (doubt == Doubt::None) return;
  raise(doubt,
        doubt == Doubt::Strong ? say(Msg::CouldBeARow, with<"text">(excerpt(caption)))
                               : say(Msg::ReadAsCaption, with<"text">(excerpt(caption))),
        line);
}

// Art ends at an empty line. A grid of digits continues past one, because web pages double-space it.
int TextReader::readUnsizedRows() {
  const Kind kind = line_.kind;
  const int leadingCells = line_.leadingCells;
  isArt_ = kind == Kind::Art;
  afterGrid_ = !isArt_;
  due_ = Unwrapper::Due::RowOrEnd;
  int width = 0;
  std::vector<std::string> written;
  std::int64_t lastLine = firstLine_;
  for (bool more = true; more; more = isArt_ ? readLine() : readFilledLine()) {
    if (line_.kind != kind || line_.words == std::vector<std::string>{"0", "0"}) {
      putBack();
      break;
    }
    if (line_.leadingCells != leadingCells)
      refuse(say(Msg::EmptyCell), line_.leadingCells > leadingCells ? 0 : firstLine_);
    const std::string cells = takeRowCells({});
    if (cells.size() > kMaxSide || blocks_.size() == kMaxSide) refuse(say(Msg::BoardTooLarge));
    if (blocks_.empty()) width = static_cast<int>(cells.size());
    if (std::ssize(cells) != width) refuseRow({width, 0}, cells.size());
    addRows(cells, width);
    width_ = width;
    written.push_back(lines_.last().text);
    lastLine = lines_.number();
  }
  const int reach = isArt_ ? 1 : 2;
  if (!title_.empty() && firstLine_ - titleLine_ <= reach) doubtCaption(title_, titleLine_, kind);
  if (held_ && line_.kind == Kind::Caption && !line_.words.empty() && lines_.number() - lastLine <= reach)
    doubtCaption(line_.words[0], lines_.number(), kind);
  if (const Doubt doubt = doubtAboutSpaces(written); doubt != Doubt::None)
    raise(doubt, say(Msg::SpacesAreNoIce), firstLine_);
  if (!isArt_ && blocks_.size() < 2) refuse(say(Msg::SingleRow), firstLine_);
  return width;
}

TextBoard TextReader::finishBoard(int width) {
  if (!start_) refuse(isArt_ ? say(Msg::NoStartInArt) : say(Msg::NoStartInDigits), firstLine_);
  if (!goal_) refuse(isArt_ ? say(Msg::NoGoalInArt) : say(Msg::NoGoalInDigits), firstLine_);
  ++boards_;
  width_ = width;
  previous_ = {width, static_cast<int>(blocks_.size())};
  return {Board(previous_, *start_, *goal_, blocks_), std::exchange(title_, {}), isArt_};
}

std::optional<TextBoard> TextReader::next() {
  blocks_.clear();
  start_ = goal_ = std::nullopt;
  isArt_ = false;
  due_ = Unwrapper::Due::Board;
  while (!ended_ && ((!held_ && line_.kind == Kind::Numbers && hasWord()) || readFilledLine())) {
    if (line_.kind == Kind::Caption) {
      skippedText_ = skippedText() || line_.words.empty();
      title_ = line_.words.empty() ? "" : line_.words[0];
      titleLine_ = lines_.number();
      continue;
    }
    firstLine_ = lines_.number();
    if (line_.kind == Kind::Art || (word_ == 0 && startsGrid())) return finishBoard(readUnsizedRows());
    if (afterGrid_ && line_.words != std::vector<std::string>{"0", "0"}) {
      refuse(say(Msg::NumbersAfterGrid));
    }
    const std::optional<Size> size = takeSize();
    if (!size) break;
    if (hasWord()) {
      readRestOfLine(*size);
    } else {
      readRows(*size);
    }
    return finishBoard(size->width);
  }
  ended_ = true;
  if (boards_ == 0) refuse(say(Msg::NoBoard), 1);
  return std::nullopt;
}

std::optional<std::int64_t> TextReader::findIgnoredBoard() {
  // This is enough for a pasted problem statement. There must be a limit, because the input may never end.
  constexpr int kAttempts = 1000;
  afterGrid_ = false;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    const std::int64_t before = lines_.number();
    ended_ = false;
    try {
      if (next()) return firstLine_;
      if (lines_.number() == before) break;
    } catch (const InputError&) {
      skippedText_ = true;
      word_ = line_.words.size();
    }
  }
  return std::nullopt;
}

}  // namespace curling
