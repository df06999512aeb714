#pragma once

#include "curling/search/event.h"
#include "curling/search/limits.h"

namespace curling {

// A Memo holds the states searched so far. Its key is a 96-bit Zobrist hash of the stone's cell and the removed blocks
// (whose number is the depth). In a full memo, the chance that any two states share a hash is under 1 in 10^13.
class Memo {
 public:
  explicit Memo(std::size_t maxBytes) : maxBytes_(maxBytes) {}

  void toggleRemoved(Cell block);
  // This returns the node that reached this state first. If the state is new, it stores `node` and returns nothing.
  std::optional<NodeNumber> visit(Cell to, NodeNumber node);
  bool full() const { return full_; }
  // This empties the memo for a search whose root is this node.
  void clear(NodeNumber root) {
    *this = Memo(maxBytes_);
    root_ = root;
  }

 private:
  struct Key {
    std::uint64_t low = 0;
    std::uint32_t high = 0;
  };
  struct Slot {
    std::uint64_t low = 0;
    std::uint32_t high = 0;
    std::uint32_t node = 0;  // This counts from the root. The root is never stored, so 0 marks an empty slot.
  };
  // Shards grow one at a time, so growing never needs much more than the memo's own size.
  struct Shard {
    std::vector<Slot> slots;
    std::size_t used = 0;
  };

  static Key toggled(Key key, Cell cell, std::uint64_t role);
  static Slot& find(std::vector<Slot>& slots, Key key);
  bool grow(Shard& shard);

  std::array<Shard, 64> shards_;
  Key removed_;
  NodeNumber root_ = 0;
  std::size_t maxBytes_;
  std::size_t bytes_ = 0;
  bool full_ = false;
};

}  // namespace curling
