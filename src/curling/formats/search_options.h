// Flags, links and lessons all read the options of a search with these functions.
#pragma once

#include <stdexcept>

#include "curling/mistakes/known_mistakes.h"

namespace curling {

// Its what() is the cause. The caller adds the location, and names the option as its own users write it.
class BadSearchOption : public std::invalid_argument {
 public:
  BadSearchOption(std::string name, const std::string& cause) : std::invalid_argument(cause), option(std::move(name)) {}
  std::string option;
};

// These options have a value. The option "switches" takes the name of one switch, and can be read several times.
inline constexpr std::array kSearchOptionNames{"strategy", "order", "limit", "mistake"};
inline constexpr std::string_view kNoMistake = "none";

// Both functions throw BadSearchOption.
void readSearchOption(SearchOverrides& search, const std::string& option, std::string_view value);
SearchOptions withoutClash(const SearchOptions& options);

}  // namespace curling
