#include "formats/encoding.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>

namespace curling {
namespace {

constexpr std::array<std::string_view, 4> kMarks{"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};  // In Encoding's order.

class Utf16Source {
 public:
  Utf16Source(ByteSource bytes, std::endian order) : bytes_(std::move(bytes)), order_(order) {}

  std::size_t operator()(std::span<char> buffer) {
    while (text_.empty()) {
      const std::size_t count = bytes_(buffer);
      if (count == 0) return 0;
      for (const char byte : buffer.first(count)) take(static_cast<unsigned char>(byte));
    }
    const std::size_t count = text_.copy(buffer.data(), buffer.size());
    text_.erase(0, count);
    return count;
  }

 private:
  void take(char32_t byte) {
    midUnit_ = !midUnit_;
    if (midUnit_) {
      firstByte_ = byte;
      return;
    }
    const char32_t unit = order_ == std::endian::little ? byte << 8U | firstByte_ : firstByte_ << 8U | byte;
    if (!isSurrogate(unit)) {
      appendUtf8(text_, unit);
    } else if (unit >= 0xDC00) {
      appendUtf8(text_, high_ == 0 ? kReplacement : 0x10000 + ((high_ - 0xD800) << 10U) + (unit - 0xDC00));
    }
    high_ = isSurrogate(unit) && unit < 0xDC00 ? unit : 0;
  }

  ByteSource bytes_;
  std::endian order_;
  std::string text_;
  char32_t firstByte_ = 0;
  char32_t high_ = 0;
  bool midUnit_ = false;
};

}  // namespace

ByteSource sourceOf(std::string_view bytes) {
  return [bytes](std::span<char> buffer) mutable {
    const std::size_t count = bytes.copy(buffer.data(), buffer.size());
    bytes.remove_prefix(count);
    return count;
  };
}

ByteSource prepend(std::string head, ByteSource rest) {
  return [head = std::move(head), rest = std::move(rest), used = std::size_t{0}](std::span<char> buffer) mutable {
    if (used == head.size()) return rest(buffer);
    const std::size_t count = head.copy(buffer.data(), buffer.size(), used);
    used += count;
    return count;
  };
}

ByteSource decoded(ByteSource bytes) {
  std::string head;
  for (char byte = 0; head.size() < 3 && bytes({&byte, 1}) == 1;) head += byte;
  const Encoding encoding = encodingOf(head);
  if (encoding == Encoding::MarkedUtf8) return bytes;
  if (encoding == Encoding::Unmarked) return prepend(head, std::move(bytes));
  return Utf16Source(prepend(head.substr(2), std::move(bytes)),
                     encoding == Encoding::LittleUtf16 ? std::endian::little : std::endian::big);
}

std::string decodedText(std::string_view bytes) {
  const ByteSource source = decoded(sourceOf(bytes));
  std::string text;
  std::array<char, 4096> buffer{};
  while (const std::size_t count = source(buffer)) text.append(buffer.data(), count);
  return text;
}

Encoding encodingOf(std::string_view bytes) {
  std::size_t index = kMarks.size() - 1;
  while (!bytes.starts_with(kMarks[index])) --index;
  return static_cast<Encoding>(index);
}

std::string encoded(std::string_view text, Encoding encoding) {
  std::string bytes(kMarks[static_cast<std::size_t>(encoding)]);
  if (encoding == Encoding::Unmarked || encoding == Encoding::MarkedUtf8) return bytes.append(text);
  const auto put = [&](char32_t unit) {
    const unsigned first = encoding == Encoding::BigUtf16 ? 8 : 0;
    bytes += {static_cast<char>(unit >> first), static_cast<char>(unit >> (8 - first))};
  };
  while (!text.empty()) {
    const char32_t code = takeCharacter(text);
    if (code >= 0x10000) put(0xD800 + ((code - 0x10000) >> 10U));
    put(code >= 0x10000 ? 0xDC00 + (code & 0x3FFU) : code);
  }
  return bytes;
}

std::string forTerminal(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const char32_t code = takeCharacter(text);
    if ((code < ' ' && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0)) {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned>(code));
    } else {
      appendUtf8(shown, code);
    }
  }
  return shown;
}

std::string validUtf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) appendUtf8(valid, takeCharacter(text));
  return valid;
}

}  // namespace curling
