// These functions read a lesson's text as JSON, whether it is whole or damaged.
#pragma once

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>
#include <optional>

namespace curling {

// This sorts keys as a person would read them. nlohmann::ordered_json would take quadratic time on many keys.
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

struct ParsedLesson {
  Json json;
  std::vector<std::int64_t> boardLines;  // Each board begins on one of these lines.
};

// Both functions check the nesting and the number of values before they build anything, and throw InputError.
ParsedLesson parseLesson(std::string_view text);
// This parses a board up to the last list or object that ends before any damage.
Json parseFront(std::string_view text);

// A reader takes each key that it knows out of its object. What is left is kept, so that a save does not drop it.
std::string leftOver(const Json& object);
Json startFrom(std::string_view leftOver);

// This takes the value if it fits. Any other value stays in the object, as an unknown key does.
template <typename Value = Json>
std::optional<Value> takeIf(Json& object, const char* key, const auto& fits) {
  const auto found = object.find(key);
  if (found == object.end() || !std::invoke(fits, std::as_const(*found))) return std::nullopt;
  Json value = std::move(*found);
  object.erase(found);
  if constexpr (std::is_same_v<Value, Json>) {
    return std::make_optional(std::move(value));
  } else {
    return value.get<Value>();
  }
}

// These return the fallback if the key is missing. They throw std::invalid_argument if its value has another type.
Json take(Json& object, const char* key, Json fallback);
std::string takeText(Json& object, const char* key, std::string_view fallback = "");
std::vector<std::string> takeTexts(Json& object, const char* key);

}  // namespace curling
