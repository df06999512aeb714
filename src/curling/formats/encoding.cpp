#include "curling/formats/encoding.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "general/platform/files.h"
#include "general/recording/source_text.h"

namespace curling {
namespace {

// The byte order marks are in the order of the enum Encoding.
constexpr std::array<std::string_view, 4> kMarks{"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};

// Swapping is its own inverse, so this serves writing too.
std::string inHostOrder(std::string bytes, Encoding encoding) {
  static_assert(std::endian::native == std::endian::little);
  if (encoding == Encoding::LittleUtf16) return bytes;
  for (std::size_t at = 1; at < bytes.size(); at += 2) std::swap(bytes[at - 1], bytes[at]);
  return bytes;
}

// Half of a surrogate pair is no character. It must not keep the boards from being read.
std::string utf8From(std::u16string units) {
  try {
    return utf8::utf16to8(units);
  } catch (const utf8::invalid_utf16&) {
    std::ranges::replace_if(units, [](char16_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }, kReplacement);
    return utf8::utf16to8(units);
  }
}

// UTF-16 is converted a piece at a time, so that a stream of any length needs little memory.
class Utf16Source {
 public:
  Utf16Source(ByteSource bytes, Encoding encoding) : source_(std::move(bytes)), encoding_(encoding) {}

  std::size_t operator()(std::span<char> buffer) {
    while (text_.empty()) {
      const std::size_t count = source_(buffer);
      if (count == 0) return 0;
      bytes_.append(buffer.data(), count);
      std::u16string units(bytes_.size() / 2, 0);
      std::memcpy(units.data(), inHostOrder(bytes_, encoding_).data(), 2 * units.size());
      const bool endsInsidePair = !units.empty() && units.back() >= 0xD800 && units.back() < 0xDC00;
      if (endsInsidePair) units.pop_back();
      bytes_.erase(0, 2 * units.size());
      text_ = utf8From(std::move(units));
    }
    const std::size_t count = text_.copy(buffer.data(), buffer.size());
    text_.erase(0, count);
    return count;
  }

 private:
  ByteSource source_;
  Encoding encoding_;
  std::string bytes_;
  std::string text_;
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
  return Utf16Source(prepend(head.substr(2), std::move(bytes)), encoding);
}

std::string decodedText(std::string_view bytes) {
  const ByteSource source = decoded(sourceOf(bytes));
  std::string text;
  std::array<char, 4096> buffer{};
  while (const std::size_t count = source(buffer)) text.append(buffer.data(), count);
  return text;
}

std::string readProgramText(const std::string& file) {
  if (file.empty()) return "";
  const std::string bytes =
      file == "-" ? readToEnd(stdin, "<stdin>", kLargestSource) : readWholeFile(pathFromUtf8(file), kLargestSource);
  return withPlainLineEnds(shownText(decodedText(bytes)));
}

Encoding encodingOf(std::string_view bytes) {
  std::size_t index = kMarks.size() - 1;
  while (!bytes.starts_with(kMarks[index])) --index;
  return static_cast<Encoding>(index);
}

std::string encoded(std::string_view text, Encoding encoding) {
  std::string bytes(kMarks[static_cast<std::size_t>(encoding)]);
  if (encoding == Encoding::Unmarked || encoding == Encoding::MarkedUtf8) return bytes.append(text);
  const std::u16string units = utf8::utf8to16(validUtf8(text));
  return bytes + inHostOrder({reinterpret_cast<const char*>(units.data()), 2 * units.size()}, encoding);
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

}  // namespace curling
