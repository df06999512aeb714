// A TextReader reads the contest format and ASCII art as people save and paste them, one board at a time and in
// constant memory.
#pragma once

#include <utility>

#include "curling/formats/input_error.h"
#include "curling/formats/unwrap/prose.h"
#include "curling/formats/unwrap/unwrapper.h"
#include "curling/puzzle/board.h"

namespace curling {

struct TextBoard {
  Board board;
  std::string title;  // This is the caption before the board, in its original bytes.
  bool isArt = false;
};

class TextReader {
 public:
  explicit TextReader(ByteSource text) : lines_(std::move(text)) {}

  // There is no result after the last board. This throws InputError at an error, and if the input holds no board.
  std::optional<TextBoard> next();
  // This reads past the final `0 0`, and returns the line number of a board that it finds there.
  std::optional<std::int64_t> findIgnoredBoard();
  // The doubts are parts of the last board that were read one way, but might have been meant another way.
  std::vector<InputError> takeDoubts() { return std::exchange(doubts_, {}); }
  // This says whether the reader skipped captions that are not the title of any board.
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
  int width_ = 0;  // This is the width of the last row.
  std::vector<InputError> doubts_;
  TextLine line_;
  std::size_t word_ = 0;  // This is the index of the next word to take from line_.
  bool held_ = false;     // This is set if line_ was put back, and must be read again.
  bool ended_ = false;
  bool skippedText_ = false;
  bool afterGrid_ = false;
  std::int64_t boards_ = 0;
  Size previous_;

  // These members describe the board that is being read.
  std::string title_;
  std::int64_t titleLine_ = 0;
  std::int64_t firstLine_ = 0;
  std::vector<std::uint64_t> blocks_;
  std::optional<Cell> start_;
  std::optional<Cell> goal_;
  bool isArt_ = false;
};

}  // namespace curling
