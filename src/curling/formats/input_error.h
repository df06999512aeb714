#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "general/language/catalog.h"

namespace curling {

// An InputError is an error in a file. Its what() gives only the cause, without the location.
class InputError : public std::runtime_error {
 public:
  // Lines and boards count from 1. Board 0 means an error of the file as a whole.
  InputError(std::int64_t line, std::int64_t board, const std::string& cause)
      : std::runtime_error(cause), line_(line), board_(board) {}

  std::string located(std::string_view fileName) const { return placeIn(fileName) + cause(); }
  // This is the text for an error that does not stop the reading.
  std::string asNote(std::string_view fileName) const {
    return placeIn(fileName) + say(Msg::Note, with<"text">(cause()));
  }
  // This is the text for the window.
  std::string asSentence(std::string_view fileName) const;

 private:
  std::string placeIn(std::string_view fileName) const {
    return std::string(fileName) + ":" + std::to_string(line_) + ": ";
  }
  std::string cause() const {
    return board_ > 0 ? say(Msg::InBoard, with<"number">(std::to_string(board_)), with<"cause">(what())) : what();
  }

  std::int64_t line_;
  std::int64_t board_;
};

// The what() of a LocatedError is already `FILE:LINE: board N: cause`, so it needs no program name in front.
class LocatedError : public std::runtime_error {
 public:
  LocatedError(const std::string& located, const std::string& sentence)
      : std::runtime_error(located), sentence_(sentence) {}
  const char* sentence() const { return sentence_.what(); }

 private:
  std::runtime_error sentence_;  // Unlike a string, this can be copied without throwing.
};

// The commands print an error as a phrase after their name. This returns it as a sentence, for the window.
std::string sentenceOf(const std::exception& error);

}  // namespace curling
