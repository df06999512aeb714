// Reads contest text and art as people save and paste them, one board at a time and in constant memory.
#pragma once

#include <utility>

#include "curling/formats/input_error.h"
#include "curling/formats/unwrap/prose.h"
#include "curling/formats/unwrap/unwrapper.h"
#include "curling/puzzle/board.h"

namespace curling {

struct TextBoard {
  Board board;
  std::string title;  // The caption before it, in the bytes that it came in.
  bool isArt = false;
};

class TextReader {
 public:
  explicit TextReader(ByteSource text) : lines_(std::move(text)) {}

  // Nothing after the last board. Throws InputError at a fault, and for an input that holds no board.
  std::optional<TextBoard> next();
  // Reads on after the final `0 0`, for the line of a board that stands there.
  std::optional<std::int64_t> findIgnoredBoard();
  // About the last board: what was read one way and might have been meant another.
  std::vector<InputError> takeDoubts() { return std::exchange(doubts_, {}); }
  // Whether captions were skipped that title no board.
  bool skippedText() const { return skippedText_ || !title_.empty(); }

 private:
  using Kind = TextLine::Kind;

  bool readLine();
  bool readFilledLine();
  bool hasWord();
  void putBack() { held_ = true; }
  [[noreturn]] void refuse(const std::string& cause, std::int64_t line = 0) const;

  void raise(Doubt doubt, const std::string& cause, std::int64_t line);
  void doubtCaption(const std::string& caption, std::int64_t line, Kind grid);

  bool startsGrid() const;
  std::optional<Size> takeSize();
  std::string cellsOf(const std::string& word) const;
  std::string takeRowCells(Size size);
  void refuseRow(Size size, std::size_t cells);
  void addRow(RowBits row);
  void addRows(std::string_view cells, int width);
  void readRestOfLine(Size size);
  void readRows(Size size);
  int readUnsizedRows();
  TextBoard finishBoard(int width);

  Unwrapper lines_;
  Unwrapper::Due due_ = Unwrapper::Due::Board;
  int width_ = 0;  // Of the last row.
  std::vector<InputError> doubts_;
  TextLine line_;
  std::size_t word_ = 0;  // The next word of line_ to take.
  bool held_ = false;     // line_ is still to be read.
  bool ended_ = false;
  bool skippedText_ = false;
  bool afterGrid_ = false;
  std::int64_t boards_ = 0;
  Size previous_;

  // The board being read.
  std::string title_;
  std::int64_t titleLine_ = 0;
  std::int64_t firstLine_ = 0;
  std::vector<std::uint64_t> blocks_;
  std::optional<Cell> start_;
  std::optional<Cell> goal_;
  bool isArt_ = false;
};

}  // namespace curling
