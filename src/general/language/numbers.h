#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace curling {

// There is no result unless the whole text is a decimal number that the type can hold.
template <typename Number>
std::optional<Number> wholeNumber(std::string_view text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace curling
