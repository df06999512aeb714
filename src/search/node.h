#pragma once

#include "search/event.h"

namespace curling {

// One direction tried, in eight bytes. A root has depth 0 and stops on the start.
struct Node {
  std::uint32_t spanOrLink : 28;  // The nodes in its subtree; for Action::Seen, the node that was searched first.
  std::uint32_t outcomeBits : 4;
  std::uint32_t row : 6;
  std::uint32_t col : 6;
  std::uint32_t dirBits : 2;
  std::uint32_t depthBits : 5;
  std::uint32_t bestBits : 5;  // 0 for none.
  std::uint32_t deepestBits : 5;

  // Its last event before any child or restore: Action::Hit means that the search went on from here.
  Action outcome() const { return static_cast<Action>(outcomeBits); }
  Dir dir() const { return static_cast<Dir>(dirBits); }
  Cell stop() const { return {static_cast<int>(row), static_cast<int>(col)}; }
  int depth() const { return static_cast<int>(depthBits); }
  int deepest() const { return static_cast<int>(deepestBits); }
  Answer best() const { return bestBits == 0 ? Answer{} : static_cast<int>(bestBits); }
  NodeId span() const { return outcome() == Action::Seen ? 1 : spanOrLink; }
  NodeId firstSeen() const { return outcome() == Action::Seen ? spanOrLink : 0; }
  bool isRoot() const { return depthBits == 0; }
  bool searched() const { return outcome() == Action::Hit; }
  bool hits() const { return outcome() >= Action::Hit && !isRoot(); }
  bool stops() const { return outcome() >= Action::Goal && !isRoot(); }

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
static_assert(sizeof(Node) == 8);

}  // namespace curling
