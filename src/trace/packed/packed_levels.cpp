// Counting a packed trace's nodes by depth and fate, from the nearest checkpoints.
#include "trace/packed/packed_trace.h"

namespace curling {

void PackedTrace::tally(NodeNumber first, NodeNumber end, int sign, Census& census) const {
  // Four tallies, so that neighbouring nodes of one kind do not wait for each other.
  std::array<std::array<std::array<std::uint16_t, 4>, 16>, kMaxDepth + 1> found{};
  assert(end - first <= kChunkNodes);
  int deepest = 0;
  for (NodeNumber number = first; number < end;) {
    const NodeNumber stop = std::min(end, number - number % kChunkNodes + kChunkNodes);
    for (const PackedNode* node = &at(number); number < stop; ++number, ++node) {
      ++found[node->depthBits][node->outcomeBits][number % 4];
      deepest = std::max(deepest, node->depth());
    }
  }
  for (int depth = 1; depth <= deepest; ++depth) {
    for (const Action outcome : std::span(kActions).first(kActions.size() - 1)) {
      for (const int count : found[depth][static_cast<int>(outcome)])
        census[depth][fateOf(outcome)] += std::int64_t{sign} * count;
    }
  }
}

void PackedTrace::tallyUpTo(NodeNumber end, int sign, Census& census) const {
  NodeNumber nearest = end - end % kChunkNodes;
  if (end - nearest > kChunkNodes / 2 && nearest + kChunkNodes <= count()) nearest += kChunkNodes;
  const Census& before = chunkOf(nearest).checkpoint.nodesBefore;
  for (int depth = 1; depth <= kMaxDepth; ++depth) {
    for (const Fate fate : kFates) census[depth][fate] += sign * before[depth][fate];
  }
  nearest <= end ? tally(nearest, end, sign, census) : tally(end, nearest, -sign, census);
}

Census PackedTrace::censusAt(NodeId first, NodeId last, Step step) const {
  Census census;
  const NodeNumber lowest = numberOf(first);
  const NodeNumber latest = std::min(after(numberOf(last)) - 1, lastBegun(step));
  if (latest < lowest) return census;
  if (latest - lowest <= kChunkNodes / 2) {
    tally(lowest, latest, 1, census);
  } else {
    tallyUpTo(latest, 1, census);
    tallyUpTo(lowest, -1, census);
  }
  if (!at(latest).isRoot()) ++census[at(latest).depth()][fateOf(node(NodeId{latest}).asOf(step).outcome)];
  return census;
}

}  // namespace curling
