// A PartChange is an edit, or a piece of one, that concerns one part of a value. Unlike a path, its label goes on
// meaning the same part when a set or a map gains and loses other items.
#pragma once

#include "general/recording/edit.h"

namespace curling {

struct PartChange {
  enum class Kind : std::uint8_t {
    Number,  // The states are whole numbers.
    Length,  // The part is the length of a list or a text. Only the difference of the states has a meaning.
    Member,  // The part is whether a set holds an item.
    Other,
  };

  Kind kind = Kind::Other;
  std::string label;
  // Equal values have equal states. What is absent, empty, false or null has state 0.
  std::int64_t before = 0;
  std::int64_t after = 0;
};

// With `byLetter`, a text is an array of letters even if its length changes.
std::vector<PartChange> partChangesOf(const Edit& edit, SourceLanguage language, bool byLetter);
// This says whether the place of the edit differs between the value just before the edit and a later value.
bool stillDiffers(const Edit& edit, const Value& before, const Value& later);
// What is null, false, empty, 0 or -1 says "no".
bool saysYes(const Value& value);

}  // namespace curling
