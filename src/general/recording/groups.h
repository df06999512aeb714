// Groups sorts the numbers from 0 up to a count into groups, in two flat lists. Each group stays in ascending order.
#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace curling {

// Recordings number their steps, calls, variables and slots with this type.
using Id = std::uint32_t;
inline constexpr Id kNoId = UINT32_MAX;

class Groups {
 public:
  Groups() = default;
  // `groupOf` returns the group of a number, or kNoId if it belongs to none.
  Groups(std::size_t count, const auto& groupOf) {
    for (Id member = 0; member < count; ++member) {
      const Id group = groupOf(member);
      if (group == kNoId) continue;
      if (group + 2 > starts_.size()) starts_.resize(group + 2);
      ++starts_[group + 1];
    }
    starts_.shrink_to_fit();
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    members_.resize(starts_.back());
    std::vector<Id> next = starts_;
    for (Id member = 0; member < count; ++member) {
      if (const Id group = groupOf(member); group != kNoId) members_[next[group]++] = member;
    }
  }

  // No group from this one on has a member.
  std::size_t count() const { return starts_.size() - 1; }
  std::span<const Id> operator[](std::size_t group) const {
    if (group >= count()) return {};
    return std::span(members_).subspan(starts_[group], starts_[group + 1] - starts_[group]);
  }

 private:
  std::vector<Id> starts_{0};
  std::vector<Id> members_;
};

}  // namespace curling
