#include "curling/formats/line_reader.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace curling {
namespace {

bool isDigit(char c) { return c >= '0' && c <= '9'; }

// This returns the length of the line end at the front of the text, or 0 if there is none.
std::size_t lineEndAt(std::string_view text) {
  if (text[0] == '\n' || text[0] == '\r') return 1;
  if (static_cast<unsigned char>(text[0]) < 0x80) return 0;
  return text.starts_with("\u2028") || text.starts_with("\u2029") ? 3 : 0;
}

// This packs bit 0 of each of the four 16-bit lanes into four adjacent bits.
std::uint64_t gatherLanes(std::uint64_t lanes) { return ((lanes & 0x0001000100010001U) * 0x1000200040008000U) >> 60U; }

}  // namespace

bool LineReader::fill() {
  if (exhausted_) return false;
  std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
  end_ -= begin_;
  begin_ = 0;
  const std::size_t count = source_(std::span(buffer_).subspan(end_));
  end_ += count;
  exhausted_ = count == 0;
  return !exhausted_;
}

std::string_view LineReader::take(std::size_t length, std::size_t ending) {
  const std::string_view line(buffer_.data() + begin_, length);
  afterReturn_ = ending == 1 && buffer_[begin_ + length] == '\r';
  begin_ += length + ending;
  if (!continues_) ++number_;
  continues_ = ending == 0 && !exhausted_;
  return line;
}

std::optional<std::string_view> LineReader::next() {
  if (afterReturn_ && (begin_ < end_ || fill()) && buffer_[begin_] == '\n') ++begin_;
  afterReturn_ = false;
  for (std::size_t length = 0;;) {
    const std::string_view text(buffer_.data() + begin_, end_ - begin_);
    for (; length < text.size(); ++length) {
      if (const std::size_t ending = lineEndAt(text.substr(length)); ending > 0) return take(length, ending);
    }
    if (text.size() == kCapacity) {
      std::size_t cut = text.size() - 1;
      while (cut > 0 && (!isDigit(text[cut - 1]) || isDigit(text[cut]))) --cut;
      return take(cut > 0 ? cut : text.size(), 0);
    }
    if (!fill()) return text.empty() ? std::nullopt : std::optional(take(text.size(), 0));
    length -= std::min<std::size_t>(length, 2);  // A line end of three bytes may have come in two reads.
  }
}

std::optional<RowBits> LineReader::nextPlainRow(int width) {
  const std::size_t length = 2 * static_cast<std::size_t>(width) - 1;
  if (continues_ || end_ - begin_ < length + 10) return std::nullopt;
  const char* const first = buffer_.data() + begin_ + (afterReturn_ && buffer_[begin_] == '\n' ? 1 : 0);
  RowBits row;
  std::uint64_t misfits = 0;
  for (std::size_t at = 0; at < length; at += 8) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, first + at, sizeof bytes);
    bytes ^= 0x2030203020302030U;  // The constant is "0 0 0 0 ", so the XOR leaves each digit's value.
    if (length - at < 8) bytes &= (std::uint64_t{1} << (8 * (length - at))) - 1;
    misfits |= bytes & ~std::uint64_t{0x0003000300030003U};
    row.low |= gatherLanes(bytes) << (at / 2);
    row.high |= gatherLanes(bytes >> 1U) << (at / 2);
  }
  const char* const ending = first + length + (first[length] == ' ' ? 1 : 0);
  if (misfits != 0 || (*ending != '\n' && *ending != '\r')) return std::nullopt;
  take(ending - (buffer_.data() + begin_), 1);
  return row;
}

}  // namespace curling
