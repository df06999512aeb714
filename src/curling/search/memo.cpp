#include "curling/search/memo.h"

#include <algorithm>

#include <limits>
#include "curling/puzzle/random.h"

namespace curling {

Memo::Key Memo::toggled(Key key, Cell cell, std::uint64_t role) {
  Random random((role * kMaxSide + cell.row) * kMaxSide + cell.col);
  key.low ^= random.next();
  key.high ^= static_cast<std::uint32_t>(random.next());
  return key;
}

void Memo::toggleRemoved(Cell block) { removed_ = toggled(removed_, block, 0); }

Memo::Slot& Memo::find(std::vector<Slot>& slots, Key key) {
  for (std::size_t at = key.low;; ++at) {
    Slot& slot = slots[at & (slots.size() - 1)];
    if (slot.node == 0 || (slot.low == key.low && slot.high == key.high)) return slot;
  }
}

bool Memo::grow(Shard& shard) {
  const std::size_t added = std::max<std::size_t>(shard.slots.size(), 8);
  if (bytes_ + added * sizeof(Slot) > maxBytes_) return false;
  bytes_ += added * sizeof(Slot);
  std::vector<Slot> larger(shard.slots.size() + added);
  for (const Slot& slot : shard.slots) {
    if (slot.node != 0) find(larger, {slot.low, slot.high}) = slot;
  }
  shard.slots = std::move(larger);
  return true;
}

std::optional<NodeNumber> Memo::visit(Cell to, NodeNumber node) {
  const Key key = toggled(removed_, to, 1);
  Shard& shard = shards_[key.high % shards_.size()];
  if (shard.used * 4 >= shard.slots.size() * 3 && !grow(shard)) {
    full_ = true;
    return std::nullopt;
  }
  Slot& slot = find(shard.slots, key);
  if (slot.node != 0) return root_ + slot.node;
  // Only a stored state has children, so the memo is full long before the node numbers overflow 32 bits.
  static_assert(kMaxMemoBytes / sizeof(Slot) * kDirs.size() < std::numeric_limits<std::uint32_t>::max());
  slot = {key.low, key.high, static_cast<std::uint32_t>(node - root_)};
  ++shard.used;
  return std::nullopt;
}

}  // namespace curling
