// The Unwrapper runs before the parser, and removes what a post or a program has put around a board. It changes a line
// only if that reveals cells, so plain text passes unchanged. Lines keep their numbers.
#pragma once

#include <deque>

#include "curling/formats/line_reader.h"
#include "curling/formats/unwrap/wrappers.h"
#include "curling/puzzle/grid.h"

namespace curling {

class Unwrapper {
 public:
  // An aside, such as an expected answer, is neither cells nor a title.
  enum class Role : std::uint8_t { AsWritten, Heading, Aside };
  struct Line {
    std::string text;
    std::int64_t number = 0;
    bool continues = false;  // A very long line continues in the next Line.
    bool whole = true;
    Role role = Role::AsWritten;
  };
  // The parser is between boards, at a row that must come, or at a row that may come.
  enum class Due : std::uint8_t { Board, Row, RowOrEnd };

  explicit Unwrapper(ByteSource text) : source_(std::move(text)) {}

  // `width` is the width of the last row read, or 0 before the first row. The result is null at the end.
  const Line* next(Due due, int width);
  std::optional<RowBits> nextPlainRow(int width);
  const Line& last() const { return last_; }
  std::int64_t number() const { return last_.number; }
  bool lineContinues() const { return last_.continues; }

 private:
  const Line* rawAt(std::size_t index);
  const Line* unwrappedAt(std::size_t index);
  bool unwrapLine();
  void joinTableRow(std::string& text);
  bool markGoesOn(const Marked& marked, std::string_view line);
  Lines withoutMark(std::string_view line);
  Lines withoutCode(std::string_view line);

  std::vector<std::string> wordsAhead(std::size_t& index);
  bool boardAhead(Size size, std::size_t& index);
  bool sizedBoardAhead();
  void joinBoardOnSizeLine();
  std::optional<std::string> sizeAfterWords();
  Role roleOfLast(Due due, int width);

  LineReader source_;
  std::deque<Line> raw_;
  std::deque<Line> unwrapped_;
  Line last_;
  std::string mark_;  // This mark precedes each line of the board so far.
  int brackets_ = 0;
  bool afterCells_ = false;
  bool answersDue_ = false;
};

}  // namespace curling
