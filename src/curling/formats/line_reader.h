// Splits a stream into lines, in constant memory and without waiting for more than the line asked for.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "curling/formats/encoding.h"

namespace curling {

// A row of the contest's digits as the low and the high bit of each.
struct RowBits {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
};

class LineReader {
 public:
  explicit LineReader(ByteSource text) : source_(std::move(text)), buffer_(kCapacity) {}

  // Valid until the next call. A line longer than the buffer comes in pieces, each cut after a number.
  std::optional<std::string_view> next();
  // Takes the next line only if it is exactly `width` digits 0 to 3 with single spaces, eight bytes at a time.
  std::optional<RowBits> nextPlainRow(int width);

  std::int64_t number() const { return number_; }  // Of the last line taken.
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
