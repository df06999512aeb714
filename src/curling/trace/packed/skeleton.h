// All that is kept of a depth-first search.
#pragma once

#include "curling/trace/packed/family.h"

namespace curling {

struct Skeleton {
  // So that the heat map and a breakpoint on a cell need search only a little again.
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
  // Ten bytes at most for each number, and two numbers for each outcome.
  static_assert(kDirs.size() * (4 + 2 * kActions.size() * kMaxDepth) * 10 < 1U << 16U, "a length fits two bytes");

  GrowingList<std::uint8_t> families;   // Of the nodes with a large subtree, and of those that are still open.
  std::vector<FamilyPlace> rounds;      // Families of one root each.
  std::vector<Checkpoint> checkpoints;  // The first is of step 0, and the last of the end.
  SeenCuts seen;
  Step steps = 0;
  Ending ending = Ending::Finished;
};

}  // namespace curling
