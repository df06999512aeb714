#pragma once

#include <string>
#include <string_view>

namespace curling {

// A whole file as UTF-8 without a byte order mark: UTF-16 with a mark is converted, other bytes are kept.
std::string decodeText(std::string_view bytes);
// The text with U+FFFD in place of each sequence that is not UTF-8.
std::string validUtf8(std::string_view text);

}  // namespace curling
