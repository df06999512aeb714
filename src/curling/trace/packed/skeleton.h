// A Skeleton is all that is kept of a depth-first search.
#pragma once

#include "curling/trace/packed/family.h"

namespace curling {

struct Skeleton {
  // With checkpoints, the heat map and a breakpoint on a cell need to repeat only a small part of the search.
  struct Checkpoint {
    Step step = 0;
    std::shared_ptr<const Bytes> hits;
  };

  FamilyPlace keep(const Bytes& family) {
    const FamilyPlace place = families.size();
    for (const std::size_t length : {family.size() & 0xFFU, family.size() >> 8U})
      families.add(static_cast<std::uint8_t>(length));
    families.addAll(family);
    return place;
  }
  Bytes familyAt(FamilyPlace place) const {
    return families.slice(place + 2, families[place] | static_cast<std::size_t>(families[place + 1]) << 8U);
  }
  // Each number takes at most ten bytes, and each outcome takes two numbers.
  static_assert(kDirs.size() * (4 + 2 * kActions.size() * kMaxDepth) * 10 < 1U << 16U, "a length fits two bytes");

  GrowingList<std::uint8_t> families;   // These belong to the nodes that have a large subtree or are still open.
  std::vector<FamilyPlace> rounds;      // Each of these families holds one root.
  std::vector<Checkpoint> checkpoints;  // The first is at step 0, and the last is at the end.
  SeenCuts seen;
  Step steps = 0;
  Ending ending = Ending::Finished;
};

}  // namespace curling
