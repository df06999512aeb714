#pragma once

#include "search/place.h"

namespace curling {

// A node in eight bytes. The nodes lie in preorder, so a node's number is also its position.
struct PackedNode {
  static constexpr NodeNumber kMostNodes = 1U << 28U;

  std::uint32_t spanOrLink : 28;  // The nodes in its subtree; for Action::Seen, the node that was searched first.
  std::uint32_t outcomeBits : 4;
  std::uint32_t row : 6;  // Where the stone comes to rest.
  std::uint32_t col : 6;
  std::uint32_t dirBits : 2;
  std::uint32_t depthBits : 5;
  std::uint32_t bestBits : 5;     // The shallowest goal in its subtree; 0 for none.
  std::uint32_t deepestBits : 5;  // The deepest node in its subtree.

  Action outcome() const { return static_cast<Action>(outcomeBits); }
  Dir dir() const { return static_cast<Dir>(dirBits); }
  Cell to() const { return {static_cast<int>(row), static_cast<int>(col)}; }
  int depth() const { return static_cast<int>(depthBits); }
  int deepest() const { return static_cast<int>(deepestBits); }
  Answer best() const { return bestBits == 0 ? Answer{} : static_cast<int>(bestBits); }
  NodeNumber span() const { return outcome() == Action::Seen ? 1 : spanOrLink; }

  bool isRoot() const { return depthBits == 0; }
  bool hits() const { return outcome() >= Action::Hit && !isRoot(); }
  bool comesToRest() const { return outcome() >= Action::Goal && !isRoot(); }

  // The events up to and including its outcome.
  int ownEvents() const {
    if (isRoot()) return 0;
    if (outcome() == Action::Blocked) return 1;
    return isCut(outcome()) ? 3 : 2;
  }
  // The event `number` (from 1) of its own; past those, only restores come before the next node.
  Action action(Step number) const {
    if (number > ownEvents()) return Action::Restore;
    if (number == ownEvents()) return outcome();
    return number == 1 ? Action::Push : Action::Hit;
  }
};
static_assert(sizeof(PackedNode) == 8);
static_assert(kActions.size() <= 1U << 4U && kMaxSide <= 1U << 6U && kMaxDepth < 1U << 5U, "the fields' widths");
static_assert(Action::Out < Action::Goal && Action::Goal < Action::Hit && Action::Hit < Action::Limit,
              "hits() and comesToRest() compare outcomes");

}  // namespace curling
