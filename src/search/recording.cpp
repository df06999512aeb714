#include "search/recording.h"

#include <algorithm>
#include <mutex>
#include <ranges>

#include "search/mistakes.h"

namespace curling {

struct Recording::ChunkPool::Spares {
  static constexpr std::size_t kMost = 96;
  std::mutex mutex;
  std::array<std::unique_ptr<Chunk>, kMost> chunks;
  std::size_t count = 0;
};

Recording::ChunkPool::Spares& Recording::ChunkPool::spares() {
  static Spares shared;
  return shared;
}

Recording::ChunkPool::Pointer Recording::ChunkPool::take() {
  Spares& pool = spares();
  const std::scoped_lock lock(pool.mutex);
  return Pointer(pool.count > 0 ? pool.chunks[--pool.count].release()
                                : std::make_unique_for_overwrite<Chunk>().release());
}

void Recording::ChunkPool::operator()(Chunk* chunk) const {
  std::unique_ptr<Chunk> owned(chunk);
  Spares& pool = spares();
  const std::scoped_lock lock(pool.mutex);
  if (pool.count < Spares::kMost) pool.chunks[pool.count++] = std::move(owned);
}

std::size_t Recording::bytes() const {
  const std::size_t perCell = sizeof(std::uint32_t) + sizeof(std::uint8_t);
  return sizeof(*this) + chunks_.capacity() * sizeof(void*) +
         chunks_.size() * (sizeof(Chunk) + board_.size().area() * perCell);
}

std::optional<NodeId> Recording::child(NodeId parent, Dir dir) const {
  for (NodeId id = parent + 1; id < after(parent); id = after(id)) {
    if (node(id).dir() == dir) return id;
  }
  return std::nullopt;
}

Step Recording::end(NodeId id) const {
  const NodeId next = after(id);
  if (!restoresBlocks(options_.mistake)) return begin(next);
  // Between this node's last event and the next node come the restores of the ancestors that end with it.
  return begin(next) - (std::max(node(id).depth(), 1) - std::max(node(next).depth(), 1));
}

NodeId Recording::lastBegun(Step step) const {
  const auto ids = std::views::iota(NodeId{1}, nodeCount_);
  return static_cast<NodeId>(std::ranges::partition_point(ids, [&](NodeId id) { return begin(id) < step; }) -
                             ids.begin());
}

Counts Recording::countsAt(Step step) const {
  const NodeId last = lastBegun(step);
  const Chunk& chunk = chunkOf(last);
  // Four tallies, so that neighbouring nodes with one outcome do not wait for each other.
  std::array<std::array<int, 16>, 4> outcomes{};
  for (NodeId at = 0; at < last % kChunkNodes; ++at) ++outcomes[at % 4][chunk.nodes[at].outcomeBits];
  for (const NodeId root : roots_) {
    if (root < last && root / kChunkNodes == last / kChunkNodes) --outcomes[0][static_cast<int>(Action::Hit)];
  }
  Counts counts = chunk.checkpoint.countsBefore;
  for (const Action outcome : kActions) {
    int nodes = 0;
    for (const auto& tally : outcomes) nodes += tally[static_cast<int>(outcome)];
    counts[outcome] += nodes;
    if (outcome != Action::Blocked) counts[Action::Push] += nodes;
    if (isCut(outcome)) counts[Action::Hit] += nodes;
  }
  for (Step number = 1; number <= std::min<Step>(step - begin(last), node(last).ownEvents()); ++number) {
    ++counts[node(last).action(number)];
  }
  counts[Action::Restore] += step - counts.events();
  return counts;
}

std::vector<std::uint32_t> Recording::stopsAt(Step step) const {
  const NodeId last = lastBegun(step);
  std::vector<std::uint32_t> stops = checkpoint(last).stopsBefore;
  const NodeId stopped = step >= begin(last) + 2 ? last + 1 : last;
  for (NodeId id = last - last % kChunkNodes; id < stopped; ++id) {
    stops[board_.size().indexOf(node(id).stop())] += node(id).stops() ? 1 : 0;
  }
  return stops;
}

Answer Recording::bestAt(Step step) const {
  Answer best;
  for (const Improvement& improvement : improvements_) {
    if (improvement.step <= step) best = improvement.best;
  }
  return best;
}

int Recording::deepestAt(Step step) const {
  return static_cast<int>(std::ranges::upper_bound(firstStepAtDepth_, step) - firstStepAtDepth_.begin()) - 1;
}

}  // namespace curling
