// Looking along a packed trace for an event, skipping the chunks and subtrees that cannot have it.
#include "trace/packed/packed_trace.h"

namespace curling {

bool PackedTrace::mayHold(const BreakTest& test, NodeNumber inChunk) const {
  const Checkpoint& chunk = chunkOf(inChunk).checkpoint;
  const NodeNumber next = inChunk - inChunk % kChunkNodes + kChunkNodes;
  const Counts& after = next <= count() ? chunkOf(next).checkpoint.countsBefore : whole().totals;
  const auto occurs = [&](Action action) {
    return test.actions().has(action) && after[action] != chunk.countsBefore[action];
  };
  const auto touched = [&](Cell cell) { return chunk.touched[board().size().indexOf(cell)] != 0; };
  return (chunk.depths & test.depths()) != 0 || std::ranges::any_of(kActions, occurs) ||
         std::ranges::any_of(test.cells(), touched);
}

std::optional<Step> PackedTrace::findEvent(const BreakTest& test, Step lowest, Step highest, Heading heading) const {
  const bool forward = heading == Heading::Forward;
  Step step = forward ? lowest : highest;
  for (NodeNumber number = lastBegun(step); step >= lowest && step <= highest;) {
    const NodeNumber first = number - number % kChunkNodes;
    const NodeNumber end = std::min(first + kChunkNodes, count());
    const Step chunkLowest = std::max(begin(first) + 1, lowest);
    const Step chunkHighest = std::min(begin(end), highest);
    if (mayHold(test, number)) {
      for (; step >= chunkLowest && step <= chunkHighest; step += forward ? 1 : -1) {
        while (begin(number) >= step) --number;
        while (begin(number + 1) < step) ++number;
        // A restore may be an ancestor's, but only its action is tested.
        const PackedNode& node = at(number);
        if (test.holds(node.action(step - begin(number)), node.depth(), node.to(), node.dir())) return step;
      }
    }
    step = forward ? chunkHighest + 1 : chunkLowest - 1;
    number = forward ? end : first - 1;
  }
  return std::nullopt;
}

Step PackedTrace::findShallow(int depth, Heading heading, Step from) const {
  const bool forward = heading == Heading::Forward;
  Step step = forward ? from + 1 : from - 1;
  while (step > 0 && step < steps()) {
    const Moment moment = momentAt(step);
    if (moment.path.length <= depth) break;
    const NodeNumber deeper = numberOf(moment.legs[depth].id);
    step = forward ? end(deeper) + 1 : begin(deeper);
  }
  return std::clamp<Step>(step, 0, steps());
}

Step PackedTrace::knownToShare(const Trace& other) const {
  const auto* const twin = dynamic_cast<const PackedTrace*>(&other);
  if (twin == nullptr) return 0;
  const auto same = [&](NodeNumber number) {
    const PackedNode& x = at(number);
    const PackedNode& y = twin->at(number);
    return x.outcome() == y.outcome() && x.dir() == y.dir() && x.depth() == y.depth() && x.to() == y.to() &&
           begin(number) == twin->begin(number);
  };
  NodeNumber shared = 1;
  while (shared < std::min(count(), twin->count()) && same(shared)) ++shared;
  return begin(shared - 1);
}

}  // namespace curling
