#include "general/recording/edit.h"

#include <algorithm>
#include <iterator>

namespace curling {
namespace {

// A number is packed seven bits at a time. The eighth bit says that more follow.
constexpr unsigned kMoreFollows = 0x80;

void packNumber(std::size_t number, std::string& bytes) {
  for (; number >= kMoreFollows; number /= kMoreFollows)
    bytes += static_cast<char>(number % kMoreFollows + kMoreFollows);
  bytes += static_cast<char>(number);
}

void packText(std::string_view text, std::string& bytes) {
  packNumber(text.size(), bytes);
  bytes += text;
}

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : bytes_(bytes) {}

  void read(Value& value) {
    value.kind = static_cast<Value::Kind>(number());
    if (value.hasItems()) {
      value.items.resize(number());
      for (Value& item : value.items) read(item);
    } else if (value.kind > Value::Kind::Null) {
      value.text = text();
    }
  }

  Edit placeOfEdit() {
    Edit edit{static_cast<Edit::Kind>(number())};
    if (edit.kind <= Edit::Kind::Snapshot) return edit;
    edit.path.resize(number());
    for (std::uint32_t& position : edit.path) position = number();
    edit.label = text();
    edit.start = number();
    return edit;
  }

 private:
  std::uint32_t number() {
    std::uint32_t sum = 0;
    for (std::uint32_t scale = 1;; scale *= kMoreFollows) {
      const auto byte = static_cast<unsigned char>(bytes_[at_++]);
      sum += byte % kMoreFollows * scale;
      if (byte < kMoreFollows) return sum;
    }
  }

  std::string_view text() {
    const std::size_t length = number();
    at_ += length;
    return bytes_.substr(at_ - length, length);
  }

  std::string_view bytes_;
  std::size_t at_ = 0;
};

bool haveSameKeys(const Value& a, const Value& b) {
  return std::ranges::equal(a.items, b.items, [](const Value& one, const Value& other) {
    return one.items.empty() || other.items.empty() ? one == other : one.items[0] == other.items[0];
  });
}

// The splice leaves out the items that both containers begin and end with.
Edit spliceBetween(const Value& before, const Value& after, const ValuePath& path) {
  const auto [oldFirst, newFirst] = std::ranges::mismatch(before.items, after.items);
  const auto [oldLast, newLast] = std::mismatch(before.items.rbegin(), std::make_reverse_iterator(oldFirst),
                                                after.items.rbegin(), std::make_reverse_iterator(newFirst));
  return {.kind = Edit::Kind::Splice,
          .path = path,
          .start = static_cast<std::uint32_t>(oldFirst - before.items.begin()),
          .before = {before.kind, "", {oldFirst, oldLast.base()}},
          .after = {after.kind, "", {newFirst, newLast.base()}}};
}

}  // namespace

void applyEdit(Edit edit, Value& value) {
  Value& part = *value.at(edit.path);
  if (edit.kind != Edit::Kind::Splice) {
    part = std::move(edit.after);
    return;
  }
  const auto first = part.items.begin() + edit.start;
  const auto gap = part.items.erase(first, first + std::ssize(edit.before.items));
  part.items.insert(gap, std::make_move_iterator(edit.after.items.begin()),
                    std::make_move_iterator(edit.after.items.end()));
}

void addDifferences(const Value& before, const Value& after, ValuePath& path, std::vector<Edit>& edits) {
  if (before == after) return;
  if (before.kind != after.kind || !before.hasItems() || before.kind == Value::Kind::Tuple) {
    edits.push_back({.kind = Edit::Kind::Replace, .path = path, .before = before, .after = after});
    return;
  }
  const bool sameShape = before.items.size() == after.items.size() && before.kind != Value::Kind::Set &&
                         (!before.hasEntries() || haveSameKeys(before, after));
  if (!sameShape) return edits.push_back(spliceBetween(before, after, path));
  for (std::uint32_t position = 0; position < before.items.size(); ++position) {
    path.push_back(position);
    addDifferences(before.items[position], after.items[position], path, edits);
    path.pop_back();
  }
}

void pack(const Value& value, std::string& bytes) {
  packNumber(static_cast<std::size_t>(value.kind), bytes);
  if (value.hasItems()) {
    packNumber(value.items.size(), bytes);
    for (const Value& item : value.items) pack(item, bytes);
  } else if (value.kind > Value::Kind::Null) {
    packText(value.text, bytes);
  }
}

void pack(const Edit& edit, std::string& bytes) {
  packNumber(static_cast<std::size_t>(edit.kind), bytes);
  if (edit.kind > Edit::Kind::Snapshot) {
    packNumber(edit.path.size(), bytes);
    for (const std::uint32_t position : edit.path) packNumber(position, bytes);
    packText(edit.label, bytes);
    packNumber(edit.start, bytes);
    pack(edit.before, bytes);
  }
  pack(edit.after, bytes);
}

Value unpackValue(std::string_view bytes) {
  Value value;
  Unpacker(bytes).read(value);
  return value;
}

Edit unpackEdit(std::string_view bytes) {
  Unpacker unpacker(bytes);
  Edit edit = unpacker.placeOfEdit();
  if (edit.kind > Edit::Kind::Snapshot) unpacker.read(edit.before);
  unpacker.read(edit.after);
  return edit;
}

Edit unpackPlaceOfEdit(std::string_view bytes) { return Unpacker(bytes).placeOfEdit(); }

}  // namespace curling
