#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "general/language/characters.h"
#include "general/platform/encodings.h"

namespace curling {

// A ByteSource fills the front of the buffer with the bytes that are ready, and returns their count, or 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

ByteSource sourceOf(std::string_view bytes);
// The new source gives `head` first, and then the bytes of `rest`.
ByteSource prepend(std::string head, ByteSource rest);
// The new source drops the byte order mark. UTF-16 with a mark becomes UTF-8, and other bytes pass unchanged.
ByteSource decoded(ByteSource bytes);

std::string decodedText(std::string_view bytes);

// This reads a program's input or its expected output, with plain line ends. The name "-" is standard input, and an
// empty name gives an empty text. It throws FileError.
std::string readProgramText(const std::string& file);

enum class Encoding : std::uint8_t { Unmarked, MarkedUtf8, LittleUtf16, BigUtf16 };
// The byte order mark decides the encoding.
Encoding encodingOf(std::string_view bytes);
std::string encoded(std::string_view text, Encoding encoding);

// This spells out control characters, as in `\x1b`, so that a terminal does not obey them. Newlines and tabs stay.
std::string forTerminal(std::string_view text);

// This returns as much of a user's text as an error message should repeat.
inline std::string shortened(std::string_view text) {
  constexpr std::size_t kLongest = 30;
  return validUtf8(text.substr(0, kLongest)) + (text.size() > kLongest ? "..." : "");
}

}  // namespace curling
