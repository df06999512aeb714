// An Edit is one change to the value in a slot. Recordings keep their edits packed into bytes.
#pragma once

#include "general/recording/value.h"

namespace curling {

struct Edit {
  enum class Kind : std::uint8_t {
    Create,    // The slot begins to exist, and holds `after`.
    Snapshot,  // Nothing changes. `after` is the whole value, so that a seek need not replay earlier edits.
    Replace,   // The part at `path` changes from `before` to `after`.
    Splice,    // In the container at `path`, the items of `after` replace those of `before`, from position `start`.
  };

  Kind kind = Kind::Create;
  ValuePath path;
  std::string label;  // This names the path, such as "[2].x".
  std::uint32_t start = 0;
  Value before;
  Value after;

  bool holdsWholeValue() const { return kind <= Kind::Snapshot || (kind == Kind::Replace && path.empty()); }
};

// The edit must fit the value.
void applyEdit(Edit edit, Value& value);
// This adds the smallest edits that turn `before` into `after`. Both lie at `path`. The edits have no labels yet.
void addDifferences(const Value& before, const Value& after, ValuePath& path, std::vector<Edit>& edits);

void pack(const Value& value, std::string& bytes);
void pack(const Edit& edit, std::string& bytes);
// These read what pack() wrote at the front of the bytes.
Value unpackValue(std::string_view bytes);
Edit unpackEdit(std::string_view bytes);
// This reads less than unpackEdit(): it leaves out `before` and `after`.
Edit unpackPlaceOfEdit(std::string_view bytes);

}  // namespace curling
