// A LineReader splits a stream into lines in constant memory. It never waits for more than the requested line.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "curling/formats/encoding.h"

namespace curling {

// RowBits holds a row of the contest's digits as the low bit and the high bit of each digit.
struct RowBits {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

class LineReader {
 public:
  explicit LineReader(ByteSource text) : source_(std::move(text)), buffer_(kCapacity) {}

  // The result is valid until the next call. A line longer than the buffer comes in pieces, each cut after a number.
  std::optional<std::string_view> next();
  // This takes a line only if it is exactly `width` digits 0 to 3 with single spaces. It reads eight bytes at a time.
  std::optional<RowBits> nextPlainRow(int width);

  std::int64_t number() const { return number_; }  // This is the number of the last line taken.
  bool lineContinues() const { return continues_; }

 private:
  static constexpr std::size_t kCapacity = 1U << 16U;

  bool fill();
  std::string_view take(std::size_t length, std::size_t ending);

  ByteSource source_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::int64_t number_ = 0;
  bool continues_ = false;
  bool afterReturn_ = false;
  bool exhausted_ = false;
};

}  // namespace curling
