#include "search/moves.h"

#include <algorithm>

#include "search/moment.h"

namespace curling {
namespace {

constexpr NodeId kChunk = Recording::kChunkNodes;

// The breakpoints as tables, since a scan asks about every event of a chunk.
class BreakTest {
 public:
  BreakTest(const Recording& recording, const Breakpoints& breakpoints)
      : recording_(recording), breakpoints_(breakpoints), size_(recording.board().size()), cells_(size_.area()) {
    for (const int depth : breakpoints.depths) depths_ |= 1U << depth;
    for (const Cell cell : breakpoints.cells) {
      if (size_.contains(cell)) cells_[size_.indexOf(cell)] = true;
    }
  }

  bool holdsInChunk(NodeId id) const {
    const Recording::Checkpoint& chunk = recording_.checkpoint(id);
    const NodeId next = id - id % kChunk + kChunk;
    const Counts& after =
        next <= recording_.nodeCount() ? recording_.checkpoint(next).countsBefore : recording_.totals();
    const auto occurs = [&](Action action) {
      return breakpoints_.actions.has(action) && after[action] != chunk.countsBefore[action];
    };
    const auto touched = [&](Cell cell) { return size_.contains(cell) && chunk.touched[size_.indexOf(cell)] != 0; };
    return (chunk.depths & depths_) != 0 || std::ranges::any_of(kActions, occurs) ||
           std::ranges::any_of(breakpoints_.cells, touched);
  }

  bool holds(const Node& node, Step number) const {
    const Action action = node.action(number);
    if (breakpoints_.actions.has(action)) return true;
    if (number == 1 && ((depths_ >> node.depth()) & 1U) != 0) return true;
    if (action == Action::Goal) return marked(node.stop());
    return action == Action::Hit && (marked(node.stop()) || marked(neighbour(node.stop(), node.dir())));
  }

 private:
  bool marked(Cell cell) const { return size_.contains(cell) && cells_[size_.indexOf(cell)]; }

  const Recording& recording_;
  const Breakpoints& breakpoints_;
  Size size_;
  std::vector<bool> cells_;
  std::uint32_t depths_ = 0;
};

// The nearest step whose event is at most `depth` deep. It jumps over each deeper subtree that it lands in.
Step findShallow(const Recording& recording, int depth, Heading heading, Step from) {
  const bool forward = heading == Heading::Forward;
  Step step = forward ? from + 1 : from - 1;
  while (step > 0 && step < recording.steps()) {
    const Moment moment = momentAt(recording, step);
    if (moment.path.length <= depth) break;
    const NodeId deeper = moment.frames[depth].id;
    step = forward ? recording.end(deeper) + 1 : recording.begin(deeper);
  }
  return std::clamp<Step>(step, 0, recording.steps());
}

std::optional<Step> findBetterGoal(const Recording& recording, Heading heading, Step from) {
  std::optional<Step> found;
  for (const Recording::Improvement& improvement : recording.improvements()) {
    if (heading == Heading::Back && improvement.step < from) found = improvement.step;
    if (heading == Heading::Forward && improvement.step > from && improvement.step <= recording.steps()) {
      return improvement.step;
    }
  }
  return found;
}

}  // namespace

std::optional<Step> findBreak(const Recording& recording, const Breakpoints& breakpoints, Step from, Step until) {
  if (breakpoints.empty() || from == until) return std::nullopt;
  const BreakTest test(recording, breakpoints);
  const bool forward = until > from;
  const Step stride = forward ? 1 : -1;
  const Step lowest = std::max<Step>(forward ? from + 1 : until, 1);
  const Step highest = std::min(forward ? until : from - 1, recording.steps());
  Step step = forward ? lowest : highest;
  for (NodeId id = recording.lastBegun(step); step >= lowest && step <= highest;) {
    const NodeId first = id - id % kChunk;
    const NodeId end = std::min(first + kChunk, recording.nodeCount());
    const Step chunkLowest = std::max(recording.begin(first) + 1, lowest);
    const Step chunkHighest = std::min(recording.begin(end), highest);
    if (test.holdsInChunk(id)) {
      for (; step >= chunkLowest && step <= chunkHighest; step += stride) {
        while (recording.begin(id) >= step) --id;
        while (recording.begin(id + 1) < step) ++id;
        if (test.holds(recording.node(id), step - recording.begin(id))) return step;
      }
    }
    step = forward ? chunkHighest + 1 : chunkLowest - 1;
    id = forward ? end : first - 1;
  }
  return std::nullopt;
}

std::optional<Step> findMove(const Recording& recording, Move move, Heading heading, Step from) {
  const Step until = heading == Heading::Forward ? recording.steps() : 0;
  const int depth = std::max(momentAt(recording, from).path.length, 1);
  switch (move) {
    case Move::Over:
      return findShallow(recording, depth, heading, from);
    case Move::Out:
      return findShallow(recording, depth - 1, heading, from);
    case Move::Backtrack:
      return findBreak(recording, {.actions = {Action::Restore}}, from, until);
    case Move::Goal:
      return findBreak(recording, {.actions = {Action::Goal}}, from, until);
    case Move::BetterGoal:
      return findBetterGoal(recording, heading, from);
  }
  return std::nullopt;
}

}  // namespace curling
