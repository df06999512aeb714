// A Value is what a variable of a recorded program holds, in any of the languages.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "general/recording/source_language.h"

namespace curling {

// A path lists the positions in `items` that lead to a part of a value.
using ValuePath = std::vector<std::uint32_t>;

struct Value {
  enum class Kind : std::uint8_t {
    Unset,
    Omitted,  // This stands for the items that were left out at the end of a container.
    Null,
    Boolean,
    Number,
    Character,
    String,
    Description,
    // The kinds from here on have items.
    List,
    Tuple,
    Set,
    Map,
    Struct,
    Entry,  // An item of a map or a struct has two items of its own: its key or name, and its value.
  };

  Kind kind = Kind::Unset;
  std::string text;  // A number is kept as its digits, and a Boolean as "true" or "false".
  std::vector<Value> items;

  bool operator==(const Value&) const = default;
  bool hasItems() const { return kind >= Kind::List; }
  bool hasEntries() const { return kind == Kind::Map || kind == Kind::Struct; }
  std::optional<std::int64_t> integer() const;
  // This counts the value and all of its parts.
  std::size_t weight() const;
  // These return null if the path leads nowhere.
  const Value* at(std::span<const std::uint32_t> path) const;
  Value* at(std::span<const std::uint32_t> path);
};

// This writes the value as its language would, with "?" for what is uninitialized. A text of more than about `most`
// bytes ends in an ellipsis.
std::string shownValue(const Value& value, SourceLanguage language, std::size_t most = 60);
// This returns how a program would name that part of the value, such as "[2].x".
std::string labelOfPath(const Value& value, std::span<const std::uint32_t> path, SourceLanguage language);

}  // namespace curling
