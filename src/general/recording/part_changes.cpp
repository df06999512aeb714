#include "general/recording/part_changes.h"

#include <algorithm>
#include <map>

namespace curling {
namespace {

using PartKind = PartChange::Kind;

constexpr std::size_t kLongestItemLabel = 200;

std::int64_t stateOf(const Value& value) {
  if (const std::optional<std::int64_t> number = value.integer()) return *number;
  if (!saysYes(value)) return 0;
  std::string bytes;
  pack(value, bytes);
  return static_cast<std::int64_t>(std::hash<std::string>()(bytes));
}

std::vector<PartChange> letterChangesOf(const Edit& edit) {
  const auto letter = [](const std::string& text, std::size_t at) { return at < text.size() ? text[at] : '\0'; };
  std::vector<PartChange> changes;
  for (std::size_t at = 0; at < std::max(edit.before.text.size(), edit.after.text.size()); ++at) {
    const char before = letter(edit.before.text, at);
    const char after = letter(edit.after.text, at);
    if (before != after)
      changes.push_back({PartKind::Other, edit.label + "[" + std::to_string(at) + "]", before, after});
  }
  return changes;
}

std::vector<PartChange> itemChangesOf(const Edit& edit, SourceLanguage language) {
  std::map<std::string, PartChange> byLabel;
  const auto add = [&](const Value& item, std::int64_t PartChange::* state) {
    const bool isEntry = item.kind == Value::Kind::Entry;
    const std::string key = shownValue(isEntry ? item.items[0] : item, language, kLongestItemLabel);
    PartChange& change = byLabel[edit.after.kind == Value::Kind::Struct ? "." + key : "[" + key + "]"];
    change.kind = isEntry ? PartKind::Other : PartKind::Member;
    change.*state = isEntry ? stateOf(item.items[1]) : 1;
  };
  for (const Value& item : edit.before.items) add(item, &PartChange::before);
  for (const Value& item : edit.after.items) add(item, &PartChange::after);
  std::vector<PartChange> changes;
  for (const auto& [label, change] : byLabel) {
    if (change.before != change.after)
      changes.push_back({change.kind, edit.label + label, change.before, change.after});
  }
  return changes;
}

// This follows a path of `value` in another value, where the entries may lie at other positions.
const Value* samePartIn(const Value& other, const Value& value, std::span<const std::uint32_t> path) {
  if (path.empty()) return &other;
  const Value& item = value.items[path[0]];
  if (item.kind != Value::Kind::Entry)
    return path[0] < other.items.size() ? samePartIn(other.items[path[0]], item, path.subspan(1)) : nullptr;
  for (const Value& entry : other.items) {
    if (entry.kind == Value::Kind::Entry && entry.items[0] == item.items[0])
      return samePartIn(entry, item, path.subspan(1));
  }
  return nullptr;
}

}  // namespace

std::vector<PartChange> partChangesOf(const Edit& edit, SourceLanguage language, bool byLetter) {
  const Value& before = edit.before;
  const Value& after = edit.after;
  if (edit.kind == Edit::Kind::Splice) {
    if (after.kind != Value::Kind::List) return itemChangesOf(edit, language);
    if (before.items.size() == after.items.size()) return {};
    return {{PartKind::Length, edit.label, std::ssize(before.items), std::ssize(after.items)}};
  }
  if (before.kind == Value::Kind::String && after.kind == Value::Kind::String) {
    const bool sameLength = before.text.size() == after.text.size();
    if (!sameLength && !byLetter)
      return {{PartKind::Length, edit.label, std::ssize(before.text), std::ssize(after.text)}};
    // Python has no letters, but texts of one letter.
    if (language != SourceLanguage::Python || !byLetter) return letterChangesOf(edit);
  }
  const PartKind kind = before.integer() && after.integer() ? PartKind::Number : PartKind::Other;
  return {{kind, edit.label, stateOf(before), stateOf(after)}};
}

bool stillDiffers(const Edit& edit, const Value& before, const Value& later) {
  const Value* const old = before.at(edit.path);
  const Value* const now = old != nullptr ? samePartIn(later, before, edit.path) : nullptr;
  return now != nullptr && *now != *old;
}

bool saysYes(const Value& value) {
  if (value.hasItems()) return !value.items.empty();
  if (value.kind == Value::Kind::Boolean) return value.text == "true";
  if (value.kind == Value::Kind::Number) return value.text != "0" && value.text != "-1";
  return !value.text.empty();
}

}  // namespace curling
