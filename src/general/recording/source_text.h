// A SourceText holds the lines of a program, cut into tokens. It reads the text only as far as colours and labels need.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "general/recording/source_language.h"

namespace curling {

struct Token {
  enum class Kind : std::uint8_t { Name, Function, Keyword, Number, Quoted, Comment, Symbol };

  Kind kind = Kind::Symbol;
  std::uint32_t start = 0;  // This is the position in the line.
  std::uint32_t length = 0;
};

// Lines count from 1. A line that does not exist is empty.
class SourceText {
 public:
  SourceText(std::string_view text, SourceLanguage language);

  std::size_t lineCount() const { return lines_.size(); }
  // This returns the number of the line with the most bytes.
  std::size_t longestLine() const;
  std::string_view line(std::size_t number) const;
  std::span<const Token> tokens(std::size_t number) const;
  // This returns the texts of the line's tokens, without its comments.
  std::vector<std::string_view> words(std::size_t number) const;
  // For a name such as "self.board", only the last part counts.
  bool mentions(std::size_t number, std::string_view name) const;

  // This returns the variables of the innermost `for` loop around the line. It looks no higher than line `top`.
  std::vector<std::string_view> loopVariablesAround(std::size_t number, std::size_t top) const;
  // If the line is a whole `if` or `while` whose block begins on the next line, this returns the block's last line.
  std::optional<std::size_t> endOfConditionalBlock(std::size_t number) const;

 private:
  struct Line {
    std::string text;
    std::vector<Token> tokens;
  };

  // A line with no code has no indentation.
  std::optional<std::size_t> indentationOf(std::size_t number) const;
  std::vector<std::string_view> loopVariablesOn(std::size_t number) const;

  bool python_;
  std::vector<Line> lines_;
};

// This guesses the language of a program that has no file name. There is no result if the text shows no sign of any.
std::optional<SourceLanguage> guessLanguage(std::string_view text);
// This returns the text with "\n" in place of "\r\n" and "\r".
std::string withPlainLineEnds(std::string_view text);

}  // namespace curling
