// This file has sets of an enum's values, and tables with an entry for each value.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace curling {

// An EnumSet holds some of the values of an enum that has at most 32.
template <typename Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) set(value, true);
  }
  constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool meets(EnumSet others) const { return (bits_ & others.bits_) != 0; }
  constexpr void set(Enum value, bool present) { bits_ = present ? bits_ | bit(value) : bits_ & ~bit(value); }
  constexpr void toggle(Enum value) { bits_ ^= bit(value); }
  constexpr void add(EnumSet others) { bits_ |= others.bits_; }
  bool operator==(const EnumSet&) const = default;

 private:
  static constexpr std::uint32_t bit(Enum value) { return 1U << static_cast<unsigned>(value); }
  std::uint32_t bits_ = 0;
};

// This returns the entry for a value from a table that is in the order of its enum.
template <typename Enum, typename Entry, std::size_t kSize>
constexpr Entry entryFor(Enum value, const std::array<Entry, kSize>& table) {
  assert(static_cast<std::size_t>(value) < kSize);
  return table[static_cast<std::size_t>(value)];
}

constexpr bool inEnumOrder(const auto& table) {
  return std::ranges::all_of(table,
                             [&](const auto& info) { return static_cast<int>(info.value) == &info - table.data(); });
}

// This returns the entry of the table that has this name, or null.
template <typename Info>
const Info* findByName(std::span<const Info> table, std::string_view name) {
  for (const Info& info : table) {
    if (info.name == name) return &info;
  }
  return nullptr;
}

template <typename Info>
std::string namesOf(std::span<const Info> table) {
  std::string names;
  for (const Info& info : table) names.append(names.empty() ? "" : ", ").append(info.name);
  return names;
}

}  // namespace curling
