// Reads contest text and art as people save and paste them, one board at a time and in constant memory.
#pragma once

#include <functional>
#include <memory>

#include "formats/input_error.h"
#include "puzzle/board.h"

namespace curling {

// Fills the front of the buffer with what is there and returns its length; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;
ByteSource sourceOf(std::string_view bytes);

struct TextBoard {
  Board board;
  std::string title;  // The caption before it, as valid UTF-8, or empty.
  bool isArt = false;
};

class TextReader {
 public:
  explicit TextReader(ByteSource source);
  TextReader(const TextReader&) = delete;
  TextReader& operator=(const TextReader&) = delete;
  ~TextReader();

  // Nothing after the last board. Throws InputError at a fault, and for an input that holds no board.
  std::optional<TextBoard> next();
  // After the last board: the line of a board that follows the final `0 0` and was ignored.
  std::optional<std::int64_t> ignoredBoardLine() const;

 private:
  class Parser;
  std::unique_ptr<Parser> parser_;
};

}  // namespace curling
