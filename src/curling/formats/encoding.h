#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "general/language/characters.h"
#include "general/platform/encodings.h"

namespace curling {

// Fills the front of the buffer with what is there and returns its length; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

ByteSource sourceOf(std::string_view bytes);
// `head`, then the rest.
ByteSource prepend(std::string head, ByteSource rest);
// Without a byte order mark: UTF-16 with a mark becomes UTF-8, and other bytes pass unchanged.
ByteSource decoded(ByteSource bytes);

std::string decodedText(std::string_view bytes);

enum class Encoding : std::uint8_t { Unmarked, MarkedUtf8, LittleUtf16, BigUtf16 };
// By the byte order mark.
Encoding encodingOf(std::string_view bytes);
std::string encoded(std::string_view text, Encoding encoding);

// Control characters spelled out, as `\x1b`, so that a terminal does not obey them. Line ends stay.
std::string forTerminal(std::string_view text);

// Returns as much of a user's text as an error message should repeat.
inline std::string shortened(std::string_view text) {
  constexpr std::size_t kLongest = 30;
  return validUtf8(text.substr(0, kLongest)) + (text.size() > kLongest ? "..." : "");
}

}  // namespace curling
