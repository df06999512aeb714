#include "trace/packed/packed_trace.h"

#include <algorithm>
#include <mutex>
#include <ranges>

namespace curling {

struct PackedTrace::ChunkPool::Spares {
  static constexpr std::size_t kMost = 96;
  std::mutex mutex;
  std::array<std::unique_ptr<Chunk>, kMost> chunks;
  std::size_t count = 0;
};

PackedTrace::ChunkPool::Spares& PackedTrace::ChunkPool::spares() {
  static Spares shared;
  return shared;
}

PackedTrace::ChunkPool::Pointer PackedTrace::ChunkPool::take() {
  Spares& pool = spares();
  const std::scoped_lock lock(pool.mutex);
  return Pointer(pool.count > 0 ? pool.chunks[--pool.count].release()
                                : std::make_unique_for_overwrite<Chunk>().release());
}

void PackedTrace::ChunkPool::operator()(Chunk* chunk) const {
  std::unique_ptr<Chunk> owned(chunk);
  Spares& pool = spares();
  const std::scoped_lock lock(pool.mutex);
  if (pool.count < Spares::kMost) pool.chunks[pool.count++] = std::move(owned);
}

std::size_t PackedTrace::bytes() const {
  const std::size_t perCell = sizeof(std::uint32_t) + sizeof(std::uint8_t);
  return sizeof(*this) + chunks_.capacity() * sizeof(void*) +
         chunks_.size() * (sizeof(Chunk) + board().size().area() * perCell);
}

Step PackedTrace::end(NodeNumber number) const {
  // Between this node's last event and the next node come the restores of the ancestors that end with it.
  const NodeNumber next = after(number);
  return begin(next) - (std::max(at(number).depth(), 1) - std::max(at(next).depth(), 1));
}

NodeNumber PackedTrace::lastBegun(Step step) const {
  const auto numbers = std::views::iota(NodeNumber{1}, count());
  const auto begun = [&](NodeNumber number) { return begin(number) < step; };
  return static_cast<NodeNumber>(std::ranges::partition_point(numbers, begun) - numbers.begin());
}

Node PackedTrace::node(NodeId id) const {
  const NodeNumber number = numberOf(id);
  const PackedNode& packed = at(number);
  Node node{packed.dir(),     packed.depth(), packed.to(),
            packed.outcome(), begin(number),  begin(number) + packed.ownEvents(),
            end(number)};
  if (node.outcome == Action::Seen) node.firstVisit = NodeId{packed.spanOrLink};
  return node.asOf(steps());
}

Children PackedTrace::children(NodeId id) const {
  Children found;
  for (NodeNumber child = numberOf(id) + 1, end = after(numberOf(id)); child < end; child = after(child))
    found.add({NodeId{child}, at(child).dir()});
  return found;
}

NodePath PackedTrace::pathTo(NodeId id) const {
  const NodeNumber target = numberOf(id);
  const std::size_t root = std::ranges::upper_bound(roots(), id) - roots().begin() - 1;
  NodePath path = pathOfRoot(root);
  for (NodeNumber number = numberOf(roots()[root]); number != target;) {
    ++number;
    while (after(number) <= target) number = after(number);
    path = path.child(at(number).dir());
  }
  return path;
}

// Of an unfinished subtree, only the last child to begin can be unfinished too.
Subtree PackedTrace::subtreeAt(NodeId id, Step step) const {
  const NodeNumber number = numberOf(id);
  const PackedNode& top = at(number);
  if (step <= begin(number)) return {.deepest = top.depth()};
  if (const Step last = end(number); last <= step)
    return {top.span() - 1, last - begin(number), top.deepest(), top.best()};
  Subtree sum{.events = step - begin(number), .deepest = top.depth()};
  for (NodeNumber child = number + 1; child < after(number) && begin(child) < step; child = after(child)) {
    const Subtree part = subtreeAt(NodeId{child}, step);
    sum.nodesBelow += 1 + part.nodesBelow;
    sum.deepest = std::max(sum.deepest, part.deepest);
    sum.best = answerOf(std::min(sum.best.value_or(kNoBest), part.best.value_or(kNoBest)));
  }
  return sum;
}

Moment PackedTrace::momentAt(Step step) const {
  Moment moment{.step = step, .path = pathOfRoot(0), .stone = board().start()};
  if (step == 0) return moment;
  NodeNumber own = 0;
  for (; end(own) < step; own = after(own)) ++moment.path.round;
  moment.legs.reserve(at(own).deepest());
  moment.removed.reserve(at(own).deepest());
  for (NodeNumber next = own + 1; next < after(own) && begin(next) < step;) {
    const Step last = end(next);
    if (last < step) {
      next = after(next);
      continue;
    }
    const PackedNode& node = at(next);
    moment.legs.push_back({NodeId{next}, node.dir(), at(own).to(), node.to()});
    moment.path = moment.path.child(node.dir());
    // A block is away from its hit, the node's second event, until its restore, the last.
    const Cell block = neighbour(node.to(), node.dir());
    if (node.hits() && step >= begin(next) + 2 && step < last && board().size().contains(block))
      moment.removed.push_back({block, node.depth()});
    own = next++;
  }
  addEvent(moment, at(own).action(step - begin(own)), at(own).spanOrLink);
  return moment;
}

// The checkpoint, then the outcomes of the chunk's nodes before the last to begin, each of which stands for its push
// and hit too, then that node's own events. Whatever the step has beyond those are restores.
Counts PackedTrace::countsAt(Step step) const {
  const NodeNumber last = lastBegun(step);
  const Chunk& chunk = chunkOf(last);
  // Four tallies, so that neighbouring nodes with one outcome do not wait for each other.
  std::array<std::array<int, 16>, 4> outcomes{};
  for (NodeNumber index = 0; index < last % kChunkNodes; ++index) ++outcomes[index % 4][chunk.nodes[index].outcomeBits];
  for (const NodeId id : roots()) {
    const NodeNumber root = numberOf(id);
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
  for (Step number = 1; number <= std::min<Step>(step - begin(last), at(last).ownEvents()); ++number) {
    ++counts[at(last).action(number)];
  }
  assert(counts.events() <= step);
  counts[Action::Restore] += step - counts.events();
  return counts;
}

Heat PackedTrace::heatAt(Step step) const {
  const NodeNumber last = lastBegun(step);
  const Chunk& chunk = chunkOf(last);
  Heat heat = chunk.checkpoint.heatBefore;
  const NodeNumber landed = last % kChunkNodes + (step >= begin(last) + 2 ? 1 : 0);
  for (const PackedNode& node : std::span(chunk.nodes).first(landed))
    heat[board().size().indexOf(node.to())] += node.comesToRest() ? 1 : 0;
  return heat;
}

void PackedTrace::addStretches(NodeNumber parent, const StretchRequest& request, std::vector<Stretch>& found) const {
  for (NodeNumber number = parent + 1; number < after(parent); number = after(number)) {
    const Step first = begin(number);
    if (first >= request.horizon || first > request.last) return;
    const Step last = std::min(end(number), request.horizon);
    if (last < request.first) continue;
    if (static_cast<double>(last - first) >= request.narrowest) {
      found.push_back({first, last, NodeId{number}});
      addStretches(number, request, found);
      continue;
    }
    const Subtree merged = subtreeAt(NodeId{number}, last);
    found.push_back({first, last, std::nullopt, depthsFrom(at(number).depth(), merged.deepest),
                     merged.best ? depthsFrom(*merged.best, *merged.best) : 0});
  }
}

std::vector<Stretch> PackedTrace::stretches(const StretchRequest& request) const {
  std::vector<Stretch> found;
  for (const NodeId root : roots()) addStretches(numberOf(root), request, found);
  return found;
}

}  // namespace curling
