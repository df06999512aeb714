// A lesson's text as JSON, whole or damaged.
#pragma once

#include <algorithm>
#include <nlohmann/json.hpp>

namespace curling {

// Keys in the order in which a person would read them. nlohmann::ordered_json would take quadratic time on many keys.
struct KeyOrder {
  static std::pair<std::ptrdiff_t, std::string_view> rank(std::string_view key) {
    constexpr std::array<std::string_view, 11> kFirst{"format", "version", "title", "notes",    "caption", "rows",
                                                      "path",   "event",   "side",  "strategy", "search"};
    return {std::ranges::find(kFirst, key) - kFirst.begin(), key};
  }
  bool operator()(const std::string& a, const std::string& b) const { return rank(a) < rank(b); }
};
template <typename Key, typename Value, typename, typename Allocator>
using KeyMap = std::map<Key, Value, KeyOrder, Allocator>;
using Json = nlohmann::basic_json<KeyMap>;

// Checks the nesting and the number of values before anything is allocated, and finds the line on which each board
// begins. This and parseJson throw InputError.
std::vector<std::int64_t> scanBoardLines(std::string_view json);
Json parseJson(std::string_view json);
// A board up to the last bracket that closes before any damage, with the open ones closed.
Json parseFront(std::string_view json);

}  // namespace curling
