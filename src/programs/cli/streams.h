// This file handles the command line's input, output and progress line.
#pragma once

#include <chrono>

#include "curling/formats/forms.h"
#include "general/platform/system.h"

namespace curling {

// OutputClosed means that the reader of the output has exited, as `head` does. That is not a failure.
class OutputClosed : public std::exception {};

// This throws std::runtime_error with the program's name in front of the cause.
[[noreturn]] void fail(const std::string& cause);

// Both throw OutputClosed, or std::runtime_error when the write fails.
void print(std::string_view text);
void flushOutput();
void printNote(std::string_view line);

// A ProgressLine rewrites one line of standard error. It appears only on a terminal, and only if the work is slow.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  bool due() const { return std::chrono::steady_clock::now() >= next_; }
  void show(std::string_view text);
  void clear();

 private:
  static constexpr std::chrono::milliseconds kInterval{200};
  std::chrono::steady_clock::time_point next_ = std::chrono::steady_clock::now() + kInterval;
  bool shown_ = false;
};

// An Input reads the boards of a file, or of standard input for "-". It throws errors as std::runtime_error,
// with their location.
class Input {
 public:
  explicit Input(const std::string& file);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() = default;

  std::optional<BoardEntry> next();
  BoardEntry skipTo(std::int64_t board);
  const std::string& name() const { return name_; }
  std::int64_t boardNumber() const { return boards_; }
  const Document& lesson() const { return reader_->lesson(); }

 private:
  std::size_t read(std::span<char> buffer);

  std::string name_;
  OpenFile opened_;
  std::unique_ptr<BoardReader> reader_;
  std::int64_t boards_ = 0;
  bool pastEnd_ = false;
};

}  // namespace curling
